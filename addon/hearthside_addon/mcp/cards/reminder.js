const large = (text) => el("p", { className: "large" }, text);

start("Hearthside reminder", (data, input) => {
  if (data.reminders) {
    const rows = data.reminders.map((one) => [
      large(one.text),
      soft(one.due ? "Due now" : when(one.at, data.time_zone) + (one.repeat ? ", and it repeats" : "")),
    ]);
    return [el("h1", {}, "Reminders"), rows.length ? list(rows) : soft("There are none.")];
  }
  // A time with no offset is already on the home's clock.
  const hasOffset = /T.*[Z+-]/.test(input.at);
  const time = hasOffset ? when(input.at, data.time_zone) : when(`${input.at}Z`, "UTC");
  return [
    el("h1", {}, "Reminder"),
    large(input.text),
    el("p", {}, time),
    soft(
      data.reason === "asking_her"
        ? "Not saved yet. It is read back first, and a yes saves it."
        : "Not saved: another question is waiting for an answer.",
    ),
  ];
});
