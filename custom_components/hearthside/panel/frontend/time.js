// Times are the home's, wherever the family is.
const MINUTE = 60_000;

export function clockFor(hass, home) {
  const { language, time_format: chosen } = hass.locale;
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  const hourCycle = { 12: "h12", 24: "h23" }[chosen];
  const formatter = (options) => {
    let format;
    return (at) =>
      (format ??= new Intl.DateTimeFormat(locale, { timeZone: home.zone, hourCycle, ...options })).format(
        new Date(at),
      );
  };
  const date = formatter({ dateStyle: "medium" });
  const time = formatter({ timeStyle: "short" });
  const dayAndTime = formatter({ dateStyle: "medium", timeStyle: "short" });
  const when = (at) => (date(at) === date(home.now) ? time(at) : dayAndTime(at));
  return {
    date,
    time,
    when,
    dayAndTime,
    /** For a calendar day such as "2027-03-14", which has no zone. */
    day: formatter({ day: "numeric", month: "short", timeZone: "UTC" }),
    fullDay: formatter({ dateStyle: "medium", timeZone: "UTC" }),
    ago(at) {
      const minutes = Math.round((new Date(home.now) - new Date(at)) / MINUTE);
      if (minutes < 1) return "just now";
      return minutes < 1440 ? `${duration(minutes * 60)} ago` : `on ${when(at)}`;
    },
  };
}

export function duration(seconds) {
  if (seconds == null) return "–";
  const whole = Math.round(seconds);
  const parts = [
    [Math.floor(whole / 3600), "h"],
    [Math.floor(whole / 60) % 60, "min"],
    [whole % 60, "s"],
  ];
  return (
    parts
      .filter(([amount]) => amount)
      .map((part) => part.join(" "))
      .join(" ") || "0 s"
  );
}
