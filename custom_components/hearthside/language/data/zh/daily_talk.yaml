# Small talk, feelings and search.
stop_words: 的 了 是 在 我 你 您 他 她 它 们 这 那 哪 吗 呢 吧 啊 呀 哦 嗯 和 与 也 都 就 还 很 太 把 被 给 个 些 什 么 怎 有 没 不 要 会 着 过 得 一 啦 于
patterns:
  question: 吗 <close>, 你呢, 什么时候, 怎么样 <close>, 为什么, 是不是, 有没有, (什么|哪儿|哪里|谁|几点|多少) _2 <close>
  except.question: (没|没有|不) _1 (什么|怎么样), 不知道 _6 (什么|哪|谁|是不是|有没有)
  asks_about_mood: <open> (如果|要是)
  very: 很, 挺, 非常, 特别, 真, 太, 好, 有点 [儿], 有些, 十分, 蛮, 比较, 今天, 现在, 最近, 觉得, 感觉, 感到, 一直, 也, 都, 心里, 心情, 精神, 过得, 一个人
  i_am: <open>, 我, 心情, 心里
  quite: <very> [<very>] [<very>]
  good: 开心, 高兴, 快乐, 愉快, 幸福, 舒服, 舒心, 不错, 棒, 好多了, 好极了
  low: 难过, 伤心, 孤单, 孤独, 寂寞, 难受, 郁闷, 烦, 担心, 害怕, 沮丧, 低落, 糟糕, 糟, 闷, 想哭, 焦虑, 无聊, 没意思, 生气
  mood.good: <i_am> [<quite>] <good>, <i_am> <quite> 好 [的] <close>
  except.mood.good: (高兴|开心) (认识|见到|不起来), <good> 吗, <open> (今天|现在) 好 <close>
  mood.so_so: <i_am> [<quite>] (还行|还可以|还好|一般|马马虎虎|凑合|就那样|老样子|不好不坏|累)
  mood.low: <i_am> [<quite>] <low>, <i_am> [<quite>] 不 [太|怎么|是很|大] (开心|高兴|快乐|舒服|好 <close>|好受), (高兴|开心) 不起来, 我 [<quite>] (想念|想 [我] <relation>), (撑|应付|坚持) 不 (下去|了|住)
  personal: 小时候, 年轻 [的] 时, 我 (以前|从前|当年|曾经|打算|计划|准备|要去), 年前, 家人, 孩子
  except.relation: (你|他|她) [的] <relation>
  health: 疼, 痛, 头晕, 发烧, 咳嗽, 病, 医院, 手术, 摔, 血压, 血糖, 不舒服
  secret: 密码, 卡号, 验证码
  unsure: 如果, 要是, 也许
  past: 昨天, 上 [个] (周|星期|月), 去年, 已经, (来|去) 过, 刚才, 以前
  passing: 现在, 今天, 这会儿, 刚才
  occasion: 生日, 婚礼, 结婚, 考试, 比赛, 聚会, 开学, 毕业, 面试, 旅游, 旅行, 演出, 来看我, 要来, 预约
  event: <occasion>, <relation>, 我 _8 (要去|去|参加)
  fact.preference: >
    我 [很|最|特别|非常|不|不太|一直|比较|就|平时|也] [很|不] (喜欢|爱吃|爱喝|爱看|爱听|讨厌|习惯), 我最爱, 我 _2 (喝茶|喝咖啡) _2 (放|加), 我 (从来不|从不|不吃) _1 <name>, 我吃素, 我 (总是|一般|通常|每天) _3 (喝|吃|听|看)
  except.fact.preference: (喜欢|讨厌) (你|他|她|它|这|那)
  fact.family: >
    <mine> _1 <relation> _4 (住在|叫|是|在 _5 (工作|上班|上学|读书|住)|今年|去世|喜欢|属), 我有 <n> 个 (<relation>|孩子), 的生日是, 是 <mine> <relation>
  fact.general: 我 (以前|从前|年轻 [的] 时 [候]|退休前|曾经|小时候) (是|在|当|住|做), 我 [是] _6 (出生|长大), 我 [的] 老家, 我叫, 我养了, <mine> (猫|狗) 叫, (一般|总是|都) 放在
  clinical: >
    痴呆, 失智, 阿尔茨海默, 阿兹海默, 帕金森, 抑郁, 忧郁症, 焦虑症, 认知, 精神 (病|分裂|错乱|失常|障碍|疾病|问题), 心理 (疾病|障碍|问题), 神经 (病|衰弱), 糊涂, 谵妄, 幻觉, 妄想, 躁狂, 神志, 意识 (模糊|混乱), 健忘, 失忆,
    (记忆|记性) _4 (衰退|减退|下降|丧失|差|退化), 诊断, 确诊, 症, 障碍, 失眠, 中风, 糖尿病, 高血压, 心脏病, 癌, 感染, 肺炎, 疯了, 脑萎缩, 脑子 _1 (坏|不清楚|不行)
  hedge: 似乎, 好像, 看起来, 听起来, 看上去, 听上去, 显得, 可能, 也许, 或许, 仿佛, 像是, 看样子, 大概
  feeling.happy: 开心, 高兴, 快乐, 幸福
  feeling.cheerful: 愉快, 开朗, 心情 [很] (好|不错)
  feeling.joyful: 喜悦
  feeling.content: 满足, 满意
  feeling.calm: 平静, 放松, 安心
  feeling.excited: 兴奋, 激动
  feeling.proud: 自豪, 骄傲
  feeling.grateful: 感激
  feeling.lively: 健谈, 有精神
  feeling.good: 感觉 [很|挺] (好|不错)
  feeling.sad: 难过, 伤心, 悲伤, 不 (开心|高兴)
  feeling.low: 低落, 沮丧, 郁闷, 消沉, 心情不好
  feeling.lonely: 孤单, 孤独, 寂寞
  feeling.worried: 担心, 担忧, 焦虑, 紧张, 发愁
  feeling.afraid: 害怕, 恐惧
  feeling.angry: 生气, 烦躁, 恼火
  feeling.upset: 不安, 难受, 失望
  feeling.tired: 累, 疲惫, 疲倦
  feeling.bored: 无聊
  feeling.quiet: 安静, 沉默, 话少
  feeling.hopeless: 绝望
