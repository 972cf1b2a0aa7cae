# What she can ask for. See en/daily.yaml. Each character is a word.
not_names: 告 诉 请 帮 麻 烦 说 发 信 息 消 跟 转 替 通 知 讲 句 声 留 言 短 条 今 天 明 家
relations:
  daughter: 女儿, 闺女, 姑娘, 丫头
  son: 儿子
  daughter_in_law: 儿媳, 儿媳妇, 媳妇
  son_in_law: 女婿
  granddaughter: 孙女, 外孙女, 孙女儿
  grandson: 孙子, 外孙
  sister: 姐姐, 妹妹, 姐妹
  brother: 哥哥, 弟弟, 兄弟
  niece: 侄女, 外甥女
  nephew: 侄子, 外甥
  husband: 丈夫, 老公, 老头子
  wife: 妻子, 老婆, 太太
  spouse: 老伴, 老伴儿, 爱人
  mother: 妈妈, 母亲
  father: 爸爸, 父亲
  neighbour: 邻居, 隔壁
  friend: 朋友, 老朋友
  carer: 护工, 保姆, 护理员
  nurse: 护士
  doctor: 医生, 大夫
patterns:
  filler: 请, 啊, 呀, 哦, 嗯, 哎, 喂, 好的, 好, 对, 是的, 那个, 谢谢, 啦, 麻烦, hearthside, 好吗, 好不好, 行吗, 可以吗
  ask: "[麻烦|请] [你|您] (能|可以|能不能|可不可以) [帮我], [麻烦] (你|您) [帮我|给我], 帮我, 替我, 给我, 我想, 我要, 记得, 别忘了"
  soft: 吧, 吗, 一下 [吧], 一声, 了, 呢
  mine: 我 [的|家]
  not_a_link: 说 (好|话|明|不定)
  her_words: 生日, 纪念日, 婚礼, 名字

  drug: 药, 药片, 药丸, 胶囊, 胰岛素, 阿司匹林, 华法林, 二甲双胍, 钙片
  drug_kind: (今天|早上|中午|晚上|上午|下午|今早|今晚) [的], 降压, 降糖, 血压, 心脏, 中, 西
  medicine: "[<mine>] [所有 [的]] [<drug_kind>] [<drug_kind>] <drug>"
  dose_aside: 今天, 已经, 刚, 刚刚, 刚才, 都, 全, 早就, 按时, 早上, 今早, 中午, 晚上, 饭后, <time.clock> [就], 放心 [吧]
  asides: <dose_aside> [<dose_aside>] [<dose_aside>]
  take: 吃, 服, 服用, 喝
  took: <take> (了|过|完|好|下) [了]
  doubt: 好像, 可能, 大概, 也许, 应该, 不记得, 不确定, 记不清, 一半, 一部分
  unknowing: "[我] [也] (不记得|不确定|记不清|记不得|想不起来|不知道|不清楚) [了]"
  whether: 吃没吃 [过], 有没有 <take> [过], 是不是 [已经] <take> [了|过], 是否 <take> [了|过]

  them: 她, 他, 他们, 她们, 家里人, 家人, 孩子们, 大家
  title: 医生, 大夫, 先生, 太太, 阿姨, 老师, 师傅, 奶奶, 大姐, 女士
  stranger: (小|老|阿) <name>, <name> <title>
  whom: "[<mine>] (<contact>|<relation>|家人|家里人), <them>, <stranger>"
  note: 留言, 消息, 信息, 短信, 口信, 微信, 话
  except.tell_family: 告诉 <whom> 的, 告诉我 (<contact>|<relation>) _4 (什么|哪|几点|几号|谁|怎么|是不是|多), (别|不要|不用|不许) [再] (告诉|跟|给), (跟|和|对) _4 说话

  reminder: 提醒 [事项]
  remind: 提醒 [一下] 我 [一下|一声]
  reported: 说
  spare.set_reminder: <ask>, 请, 要, 该, 一下, 吧, 了 <close>, 吗, 好吗, 啊, 的 <close>, 一个, 个, 到时候, 到时, 说, 再
  except.set_reminder: (别|不要|不用|不必) [再] _6 提醒, (谢谢|多谢) [你] 提醒, (他|她|这) _2 提醒
  spare.reminder: <mine>, <ask>, 把, 将, 的, 那个, 这个, 那条, 所有, 全部, <reminder>, 了, 吧, 关于, 从, 时间, 一下, 都
  old_time: <time> 的, 从 <times>
  drop: 取消, 删除, 删掉, 删了, 去掉, 关掉, 撤销, 清除
  shift: (改|换|挪|推迟|提前|调|推|调整) (到|成|为|在)
  later: (等|过|待) [一] 会 [儿], 一会 [儿], 晚 [一] 点 [儿], 稍后, 回头, 等 [一] 下
  said: "[跟你|和你|对你] (说|讲|提) [过|了], 告诉 [过] 你"
  spare.recall: <mine>, 你, 关于, 有关, 的 [事 [情]], 把, 吗, 呢, 了, 什么, 哪些, 都, 些, [放] [在] (哪|哪儿|哪里), 是
  spare.forget: <mine>, 说的, 事, 话, <ask>, 把, 刚才, 刚刚, <said>, 关于, 的 [事 [情]|话], 那个, 这个, (那|这) 件事, 它, 吧, 了, 都, 给
  spare.remember: 一下, 了 <close>, 啊
  spare.correct: 应该是, 是, 其实
  except.recall: (你|您) [的] <her_words>
  except.remember: (没|不|别|不要|不用) 记, 记住了
  except.forget: (别|不要|不能|没) 忘
  wrong: 不对, 错了, (你|我) (记|说|听|弄|搞) 错了, 不是 (这样|那样) [的], 更正 [一下]
  speak: 说, 讲, 说话, 念, 读, 语速
  bit: "[一] 点 [儿], [一] 些"
  while: "[一] 会 [儿], 一下, <bit>, <times>"
  anything: "[<mine>] (事|事情|情况|信息|消息|近况), 任何 (事|东西), 这些, 什么都"
  no_more: (别|不要|不用|不许|停止|不想让你) [再]
wishes:
  dose_taken: >
    [<asides>] [我] [<asides>] <take> (了|过|完) <medicine> [了], [<asides>] 我 [<asides>] <take> <medicine> 了, (已经|刚|刚刚|刚才) <take> <medicine> 了,
    [<asides>] [我] [<asides>] [把] <medicine> [我] [<asides>] <take> [过|完|好|下] 了, [我] [<asides>] 打 (了|过|完) 胰岛素 [了]
  dose_unsure: >
    (<unknowing>|[我] 忘 [记] 了) _6 <whether> _4 <drug> _2, <unknowing> _6 <take> _4 <drug> _3, <unknowing> _5 <drug> _2 (<whether>|<took>) _2, _5 <drug> _4 (<whether>|<took>) _2 <unknowing>,
    _3 (好像|可能|大概|也许|应该是|觉得) _3 (<take> [了|过] <medicine> 了|<took> <medicine>|<medicine> <took>) _1, _4 <drug> _1 (好像|可能|大概|也许|应该) _2 <took> _1, [我] [<asides>] <took> <medicine> [了] 吧,
    _3 <take> 了 (一半|一部分|一些) [的] <medicine>, _3 <drug> _2 <take> 了 (一半|一部分|一些), [我] 好像 <took>
  did_i_take: >
    [<asides>] 我 [<asides>] (<take> [了|过] <medicine>|[的|把] <medicine> [<asides>] <take> [过]) [了] (吗|没|没有|么), [<asides>] 我 [<asides>] (<whether> <medicine>|<medicine> <whether>) [了|呢],
    <medicine> 我 [<asides>] (<take> [过] 了 (吗|没|没有)|<whether>), 我 [<asides>] [是] (什么时候|几点) <take> [的|了] <medicine> [的]
  skip_dose: >
    [<asides>] [我] [<asides>|这次] [就|先] 不 [想|打算] <take> <medicine> [了], [<asides>] <medicine> [我] [<asides>] [就|先] 不 [想] <take> [了], [我] [<asides>] 跳过 _3 <medicine>
  snooze: >
    [现在不行|先不] [<ask>] <later> [再] (<remind>|提醒|问 [我]|叫我|说) [<soft>], [<ask>] <times> 再 (<remind>|提醒|问 [我]|叫我|说) [<soft>], [<ask>] <times> 问我
  tell_family: >
    [<ask>] (告诉|转告|通知|回复) [一下] <whom> [一声|一下] [说] ..., [<ask>] (跟|和|对|给) <whom> (说|讲) [一声|一下] ..., [<ask>] 给 <whom> (发|留|带|捎|回) [一] [个|条|句] (<note>|言|信) [说|告诉 (她|他)] ...,
    [<ask>] 发 [一] [个|条] <note> (给|告诉) <whom> [说] ..., [<ask>] (问问|问一下) <whom> ..., [<ask>] 回复 [说] ...
  read_notes: >
    [<ask>] (读|念|听|播放|看|查) [一下|读|念|听|看] [<mine>|<whom> [的]] [新] (留言|消息|信息|短信) [给我听] [吧], [今天] [我] (有没有|有) [人给我|给我的|我的|<whom> 的] [什么] [新] [的] (留言|消息|信息|短信) [吗],
    [<ask>] 把 _4 (留言|消息) (读|念) _3, <whom> (说了什么|说什么了|(给我|有) 留言 [了] 吗)
  set_reminder: >
    [<ask>] [<times>] [<ask>] [要] <remind> ..., [<ask>] <times> [<ask>] 叫我 ..., [<ask>] [<times>] (设|设置|设定|定|加|添加|建|创建|新建) [一] [个|条] [<times>] [的] <reminder> ...,
    [<ask>] (设|设置|设定|定|加|添加|建|创建) [一] [个|条] ... 的 <reminder>, ... [<ask>] <remind> [<soft>], [<ask>] 别让我忘 [了|记] ...
  change_reminder: >
    ... <reminder> [的] [时间] [从 <times>] <shift> <times> [<soft>], [<ask>] (改|修改|更改) [一下] ... <reminder> [的] [时间], ... <reminder> [的] [时间] 改一下, [<ask>] <shift> <times> <remind> ...
  cancel_reminder: >
    [<ask>] <drop> [掉] ... <reminder> [<soft>], ... <reminder> [都|给] (<drop>|不要了|不用了) [掉] [<soft>], [你] [<times>] (别|不要|不用|不必) [再] <remind> ..., [<ask>] <drop> <reminder> ...
  complete_reminder: >
    ... <reminder> [我] [已经] (完成|做完|办完|办好|做好) [了], ... (标记|标) (为|成) [已] 完成, [我] [已经] (完成|做完) [了] ... <reminder> [了]
  list_reminders: >
    _5 (有|设了) (什么|哪些|几个|多少|没有) <reminder> _2, [<ask>] (看|查|查看|列出|读|念|说|告诉我|显示) [一下|看|说] [<mine>] [<times>] [所有] [的] <reminder> _2, <mine> <reminder> [都] (有|是) (哪些|什么), _4 有 <reminder> 吗
  whats_on: >
    [我] [<times>] [我] [都] (有什么|有啥|有哪些|有没有 [什么]) (安排|计划|日程|预约|事 [情|儿]) [要做] [<soft>], [我] <times> [我] (要|该) (做|干) [些] (什么|啥), [我] <times> [我] 有 (安排|预约|事) 吗,
    [<ask>] [看看|说说|查一下|告诉我] [<mine>] <times> 的 (安排|日程|计划) [是什么|有哪些]
  remember: >
    [<ask>] [要] (记住|记一下|记下来|记下|记着) ..., ... [<ask>] (记住|记一下|记下来) [啊]
  recall: >
    [你] [还] (记得|记不记得) ... (吗|不), 你 [还] 记不记得 ..., 我 [之前|以前|上次] <said> [什么|哪些] 关于 ..., ... 我 <said> [些] 什么, 我 <said> ... (什么|吗) [事], 你 [都] (知道|了解|记得) ... (什么|哪些|多少) [事 [情]],
    关于 ... 你 [都] (知道|了解|记得) [些] (什么|多少), 我 (把|的) ... [放] [在|到] (哪|哪儿|哪里) [去] [了|呢], ... 放 [在] (哪|哪儿|哪里) 了, ... (生日|纪念日|婚礼) [是|在] (什么时候|哪天|哪一天|几号|几月几号), 你知道我 ... 在 (哪|哪儿|哪里) 吗
  correct: >
    [不] [<wrong>] <wrong> ..., 不 [是] 我 (是说|说的是) ...
  forget: >
    [<ask>] 忘掉 ..., [<ask>] (忘记|忘了) ([我] [刚才] [<said>|说] 的|那件事|这件事|它|关于) ..., [<ask>] 忘了 ... 吧, [<ask>] 把 ... (忘掉|忘了|忘记) [<soft>], ... (忘掉 [吧]|忘了吧|(别|不要|不用) 记 [住] [了]), [<ask>] (别|不要|不用) 记 [住] (这个|那个) ...
  quiet: >
    [<ask>] [<times>] [先] [保持] 安静 [<while>] [吧], [<times>] [先|暂时] <no_more> (打扰我|吵我|烦我|[跟我] 说话) [了], (让我|我想|我要) (安静|静|静一静|清静|静静) [<while>], 闭嘴
  end_quiet: "[你] [现在] [你] (可以|能) [继续] [跟我] (说话|讲话) 了, (不用|不必) [再] [保持] 安静了, (取消|结束|关闭) (安静|勿扰|免打扰) [模式]"
  slower: >
    [<ask>] <speak> [得] [再] [放] 慢 <bit> [<soft>], [<ask>] [再] 慢 (<bit>|慢) <speak>, [你] <speak> [得] 太快 [了] _6, 别 <speak> [得] (那么|这么|太) 快, [再] 慢 <bit>
  faster: >
    [<ask>] <speak> [得] [再] 快 <bit> [<soft>], [你] <speak> [得] 太慢 [了], (别|不用) <speak> [得] (那么|这么|太) 慢
  stop_sharing: >
    [以后] [你] <no_more> [(跟|和|给|向) <whom>] (分享|共享|汇报) [<anything>] [给 <whom>] [了], [以后] [你] <no_more> 把 <anything> (告诉|发给|分享给) (<whom>|别人) [了],
    [以后] [你] <no_more> (告诉 <whom>|跟 <whom> 说) <anything> [了], <anything> <no_more> 告诉 (<whom>|别人) [了], 我不想 [再] (分享|让 <whom> 知道 <anything>) [了]
  resume_sharing: >
    [你] [现在] (恢复|继续|重新|重新开始|可以 [继续|重新]) [(跟|和|给|向) <whom>] (分享|共享) [<anything>] [给 <whom>] [<soft>], [你] 可以 [继续] (把 <anything> 告诉 <whom>|告诉 <whom> <anything>) [了]
