# Numbers and times. See en/daily_time.yaml. Each character is a word.
# The days of the week are listed under -1, so that 周五十点 does not hold a fifty.
numbers: {
  -1: "周一, 周二, 周三, 周四, 周五, 周六, 星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 礼拜一, 礼拜二, 礼拜三, 礼拜四, 礼拜五, 礼拜六",
  0: "零", 0.25: 一刻, 0.5: 半, 0.75: 三刻, 1: 一, 2: "二, 两, 俩", 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九, 10: 十, 11: 十一, 12: 十二,
  13: 十三, 14: 十四, 15: 十五, 16: 十六, 17: 十七, 18: 十八, 19: 十九, 20: 二十, 30: 三十, 40: 四十, 50: 五十, 60: 六十, 90: 九十}
patterns:
  time.before: 在, 到, 从, 大概, 大约, 于
  time.after: 的时候, 左右, 整, 以前, 之前, 前, 都
  time.join: 和, 的, 跟
  time.cue: 在, 到, 成, 为
  time.loose: 是, 就
  time.follows: 提醒, 叫我, 的
  time.refused: (不是|不要|别) <time>
  time.clock: <n> 点 [钟], <n> 点 [过] [零] <n> [分], <n> <mm>, <n> 时 <n> 分
  time.to: 差 <n> [分] [到] <n> 点
  time.short: <n> 点 差 <n> [分]
  except.time: (慢|快|多|少|早|晚|好|大|小|有|吃|喝|买|静|声) 一点 , 一点 (儿|点|也|都), (早上|晚上|中午|下午) 好 <close>, (早上|晚上|中午) 的 <drug>
  unit.1: 分钟, 分
  unit.60: 小时, 钟头, 钟
  unit.1440: 天
  unit.10080: 周, 星期, 礼拜
  unit.43200: 月
  hours: <n> [个] [<n>] (小时|钟头)
  length: <n> 分钟, (一刻|三刻) 钟, <hours> [<n> 分 [钟]], <n> 天, <n> [个] <unit.10080>, <n> 个月
  time.span: <length> (后|以后|之后|内), [再] (过|等|安静|推迟) <length> [后|以后], 下 [个] 月, <open> <length> <close>
  time.lasting: <length>
  time.unclear: 每 [隔] <length>, 每 [个] (小时|月|年), 隔天, (一|每) 天 <n> 次, 上 [个] (<unit.10080>|月), <length> (前|以前)
  day._1: 昨天, 昨晚, 前天
  day.0: 今天, 今日, 今儿, 今晚, 今早, 今夜
  day.1: 明天, 明日, 明儿, 明早, 明晚
  day.2: 后天
  day.3: 大后天
  week.0: (这|本) [个] <unit.10080> [<which_day>]
  week.1: 下 [个] <unit.10080> [<which_day>]
  week.2: 下下 [个] <unit.10080> [<which_day>]
  which_day: 一, 二, 三, 四, 五, 六, 日, 天, 末
  part.dawn: 凌晨, 清晨, 一大早
  part.breakfast: (早饭|早餐) (后|时|前|的时候)
  part.morning: 早上, 上午, 早晨, 今早, 明早, 每早
  part.noon: 中午, 正午
  part.lunch: (午饭|午餐) (后|时|时间|前|的时候)
  part.afternoon: 下午, 午后
  part.evening: 傍晚, 黄昏
  part.dinner: (晚饭|晚餐) (后|时|时间|前|的时候)
  part.night: 晚上, 夜里, 夜间, 今晚, 明晚, 每晚, 今夜
  part.bed: 睡前, 睡觉前
  part.midnight: 半夜, 午夜
  weekday.0: <unit.10080> 一
  weekday.1: <unit.10080> 二
  weekday.2: <unit.10080> 三
  weekday.3: <unit.10080> 四
  weekday.4: <unit.10080> 五
  weekday.5: <unit.10080> 六
  weekday.6: <unit.10080> (日|天)
  weekday.024: <unit.10080> 一三五
  weekday.135: <unit.10080> 二四六
  weekday.01234: 工作日, <unit.10080> 一 (到|至) [<unit.10080>] 五
  weekday.56: 周末
  every.day: 每天, 每日, 天天, 每晚, 每早
  every.week: 每 [个|逢] <unit.10080> [<which_day>], 每 [个] <unit.10080> (一三五|二四六), [每 [个]] <weekday.01234>
  time.date: "[<n> 年] <n> 月 <n> (号|日), <n> 号"
