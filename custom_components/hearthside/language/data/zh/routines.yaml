# Model-written. Each step is one instruction, then two simpler wordings, least help first.

tea:
  name: 泡茶
  aliases: [茶, 喝茶, 沏茶]
  activity: drink
  steps:
    - prompt: 请把一个茶包放进杯子里。
      simpler:
        - 找到茶包，放一个到杯子里。
        - 拿起一个茶包。把它放进空杯子。
    - prompt: 请用电水壶烧水。
      simpler:
        - 水壶里有水的话，就打开它的开关。
        - 先看看水壶里有没有水。再按一下开关。
    - prompt: 请小心地把热水倒进杯子。
      simpler:
        - 水开了以后，慢慢往杯子里倒水。
        - 握住水壶的把手。慢慢把水倒在茶包上。
    - prompt: 让茶泡三分钟。
      simpler:
        - 让茶包在杯子里多泡一会儿。
        - 现在什么都不用做。等茶的颜色变深。
      min_duration: 180
    - prompt: 请把茶包拿出来。
      simpler:
        - 用勺子把茶包捞出来。
        - 拿起一把勺子。用它把茶包从杯子里捞出来。

tablets:
  name: 吃药
  aliases: [服药, 药片]
  activity: medication
  steps:
    - prompt: 请倒一杯水。
      simpler:
        - 往杯子里倒些温水。
        - 拿起一个杯子。往里面倒些喝的水。
    - prompt: 请找到您的药盒。
      simpler:
        - 找一找装药的那个盒子。
        - 药盒上写着星期几。把它放到您面前。
    - prompt: 请打开今天的那一格。
      simpler:
        - 在药盒上找到今天是星期几。
        - 找到写着今天的那个盖子。把它掀开。
    # Last, so that no dose is left unrecorded by a routine abandoned after it.
    # Its retries never say to take them: that could mean a second dose.
    - prompt: 如果这一顿的药还在里面，请用水服下。
      simpler:
        - 请看一看今天的那一格。
        - 今天那一格里的药，您吃过了吗？
      safety_critical: true

morning_wash:
  name: 洗漱
  aliases: [洗脸, 早上洗漱]
  activity: wash
  steps:
    - prompt: 请走到洗手池前。
      simpler:
        - 去卫生间，站到洗手池旁边。
        - 慢慢来。走到您平时洗手的地方。
    - prompt: 请放一些温水。
      simpler:
        - 打开水龙头，水温温的就可以。
        - 先开冷水。再加一点点热水。
    - prompt: 请用肥皂洗手。
      simpler:
        - 在湿手上抹些肥皂。
        - 拿起肥皂。两只湿手搓一搓。
    - prompt: 请洗脸。
      simpler:
        - 用湿毛巾擦擦脸。
        - 把毛巾放进水里。再轻轻地擦脸。
    - prompt: 请把水关上。
      simpler:
        - 请关上水龙头。
        - 看看水龙头。把它拧到不出水为止。
    - prompt: 请用毛巾擦干。
      simpler:
        - 用干毛巾擦擦脸和手。
        - 拿起干毛巾。轻轻按一按脸和手。
    - prompt: 请刷牙。
      simpler:
        - 挤一点牙膏，刷刷牙。
        - 拿起您的牙刷。轻轻地刷牙齿。

dressing:
  name: 穿衣服
  aliases: [穿衣, 换衣服]
  activity: dressing
  steps:
    - prompt: 请坐到衣服旁边。
      simpler:
        - 找到今天的衣服，在旁边坐下。
        - 坐在床上或者稳当的椅子上，伸手能拿到衣服。
    - prompt: 请脱下睡衣。
      simpler:
        - 把睡觉时穿的衣服脱下来。
        - 坐着别起身。先脱一只袖子，再脱另一只。
    - prompt: 请穿上内衣。
      simpler:
        - 找到干净的内衣，把它穿上。
        - 坐着别起身。先伸一条腿，再伸另一条。
    - prompt: 请穿上上衣。
      simpler:
        - 找到您的衬衫，把它穿上。
        - 拿起上衣。先伸一只胳膊，再伸另一只。
    - prompt: 请穿上裤子。
      simpler:
        - 坐着把腿伸进裤子里。
        - 先伸一条腿，再伸另一条。提裤子时扶住稳当的东西。
    - prompt: 请穿上鞋。
      simpler:
        - 坐着把鞋或者拖鞋穿上。
        - 先把一只脚伸进鞋里。再穿另一只。

bedtime:
  name: 准备睡觉
  aliases: [睡觉, 上床, 就寝]
  activity: bedtime
  steps:
    - prompt: 请去一下厕所。
      simpler:
        - 睡觉前先上个厕所。
        - 慢慢来。走到卫生间，上个厕所。
    - prompt: 请刷牙。
      simpler:
        - 挤一点牙膏，刷刷牙。
        - 拿起您的牙刷。轻轻地刷牙齿。
    - prompt: 请打开床头灯。
      simpler:
        - 把床边的灯打开。
        - 找到床边的台灯。按一下它的开关。
    - prompt: 请换上睡衣。
      simpler:
        - 坐在床上换睡衣。
        - 拿起睡衣。坐着慢慢穿上。
    - prompt: 请上床躺下。
      simpler:
        - 躺下来，盖上被子。
        - 先坐在床边。再把腿抬到床上。
