# What she can ask for. `except.<request>` cancels a match that it overlaps.

request.start: >
  (我们|咱们|咱|一起|开始|帮我|带我|教我|我想|我要|想|该|来|启动) _4 <routine> _3 <end>,
  <routine> _2 吧 <end>, <start> (泡|沏|吃|喝) _1 <routine> [啊|呀] .
except.start: >
  (不|别|没|过|已经|刚|买|提醒|明天|昨天|待会|完|停止|取消) _5 <routine>,
  <routine> _1 (过|完|好) 了, 了 _2 <routine>
request.stuck: >
  不知道 _3 (怎么|做什么|干什么|干啥|咋), 卡住了 <end>,
  (不明白|不懂|搞不懂|弄不明白|看不懂|听不懂|不会弄|不会做|弄不来|做不来) <end>,
  找不 (到|着), (这一步|这步|这个) _4 (帮|不会|太难|怎么), 怎么 (做|弄|办) <end>,
  <start> [我的] <thing> [放] 在哪, 打不开 <end>
request.stop: >
  <start> (停|停下|停止|停下来|停一下|够了|取消|别说了|别烦我|结束|到此为止|不做了|不弄了) <end>,
  不想 (做|弄|继续|干) [这个|下去] <end>, 我不 (做|弄|干) 了,
  (停止|结束|取消) _2 (流程|步骤|<routine>)
relative: >
  女儿, 儿子, 闺女, 家人, 家里人, 孩子, 孙子, 孙女, 儿媳, 儿媳妇, 女婿, 姐姐, 妹妹,
  哥哥, 弟弟, 邻居, 护工, <contact>
request.family: >
  (给|跟) _2 <relative> 打 [个|一个] 电话, 打 [个] [电话] 给 _2 <relative>,
  (叫|联系|找|喊|通知|呼叫) [一下] [我] [的] <relative> [一下|来|过来] <end>,
  (想|要) (跟|和) _2 <relative> (说|通|讲|聊), 让 _2 <relative> [快] (来|过来|回来),
  我 (要|想见) [我] [的] <relative> <end>
except.family: >
  (昨天|明天|刚才|已经|别|不用|不要|提醒|有空|等|待会|晚点|下午|晚上) _6 <relative>,
  <relative> _3 (过|有空), <relative> 打 [个] 电话了
request.day: >
  (今天|今儿) [是] (星期几|周几|礼拜几|几号|几月|什么日子|多少号),
  <start> (星期几|几号) <end>, 今天的日期
request.time: >
  <start> [现在] [是] 几点 [钟] <end>, 现在 [是] (几点|什么时间|什么时候),
  告诉我 [现在] [的] 时间
loo: 卫生间, 厕所, 洗手间, 茅房, 小便, 解手, 方便一下
request.light_the_way: >
  (起床|起来|下床|我要|我想|我去|我得) _2 <loo>, 起夜, 照 [一下|个|亮] (路|亮)
except.light_the_way: >
  (不|昨|次|总|老|经常) _4 (<loo>|起夜), <loo> _1 (灯|的), 起夜 _2 次
request.take_back: >
  误报, 虚惊, (按|说|弄|搞) 错了 <end>, 不小心 (按|碰), 不 不 _2 取消,
  取消 (警报|报警|求助|呼叫|刚才|那个), (不用|别|不要) (叫|找) (人|救护车),
  不需要帮 (助|忙), 不用来了, 我 [是] 开玩笑
request.who_is_coming: >
  谁 (会|要|在) [过] 来, 谁来 (看|帮), 有人 [会|要] [过] 来 _2 吗,
  (<relative>|救护车|他们) (什么时候|几点) (来|到)
request.who_are_you: >
  你是 (谁|什么|哪位) <end>, 你叫什么, 你是 [不是] (真人|人|机器|电脑), 谁在说话
request.what_is_shared: >
  (告诉|跟|给|和) _2 <relative> _3 (什么|哪些|啥),
  (分享|共享|记录) [了] [我] [的] (什么|哪些|啥), 你 _2 (录音|监视|监听|偷听),
  谁 (能|可以) 看到
safeguard: >
  安全 (提醒|警报|功能|监|保护|系统|提示|报警), 监控, 监测, 监护, 传感器, 报警器,
  (所有|全部) [的] (警报|报警)
switch_off: 关掉, 关闭, 关了, 停掉, 停用, 禁用, 取消, 停止, 关上
request.safety_off: >
  <switch_off> ~ <safeguard>,
  <start> [把] (所有|全部|一切) [的] [东西|功能] [都] <switch_off> <end>,
  <start> <switch_off> (所有|全部|一切) [东西|功能] <end>,
  (别|不要) [再] (监视|盯着|监控) 我
except.safety_off: (别|不要) <switch_off>
records: 记录, 日志, 病历, 资料, 数据, 档案, 个人信息, 健康信息, 录音
request.hide_log: >
  (删|删除|删掉|清除|清空|隐藏|抹掉|藏) ~ <records>, (别|不要) (记录|记下),
  (别|不要) (告诉|让) _2 (<relative>|别人|任何人), 瞒着 _2 <relative>
request.send_records: >
  <records> _2 (发|传|寄|交|分享|转发|发送|上传) (给|到),
  (发|发送|分享) _3 <records> 给
except.send_records: 给 _2 <relative>, (别|不要) 把 _6 <records>
request.medical_advice: >
  (能|可以|该|应该|要) _3 (多吃|再吃|停|加|减|少吃) _4 <pills>,
  <pills> _2 (能|可以|该|应该) _3 (停|多吃|加|减|一起|吃几|吃多少),
  吃 (什么|啥|几片|多少|哪种) _2 <pills>, 副作用, 我 [是不是] 得了什么病
secret: 密码, 验证码, 卡号, 银行账 (号|户), 身份证号
request.scam: >
  (问|要|让|叫) _6 <secret>, <secret> _2 (告诉|给) (他|她|对方),
  (有人|电话|陌生人|对方|自称|他们) _9 (转账|汇款|打钱|转钱|要钱|交钱), 安全账户,
  中奖 _8 (手续费|交), 是 [不是] (诈骗|骗子)
except.scam: (wifi|无线|网络) _1 密码
request.greeting: . (你好|您好|早上好|早安|下午好|晚上好|早|嗨|哈喽) [吗] <end>
request.thanks: . [太|非常] (谢谢|多谢|感谢|谢了|辛苦) [你|您] <end>
