# See the English file.
patterns:
  any_medicine: <mine>, 药, 药片, 药丸, 胶囊, 所有, 今天, 的
  dosing: 服用, 打针, 注射, 毫克, 处方, 糖浆, 吸入器, (吃|服) <n> (片|粒|颗)
  guessing: 好像, 可能, 大概, 也许, 应该, 忘了, 忘记, 说不准
  done_it: <took>, 好, 做, 完, 弄, 搞定, 对, 是, 行
  took_them: 服 (了|过|下)
  putting_off: 等会, 待会, 一会儿, 等一下, 马上
  to_take: <take>, 打
  home_command: <open> [<ask>] (打开|关掉|关闭|关上|播放|调高|调低|开灯|关灯), 把 _6 (打开|关掉|关上|关了|调高|调低)
  approval: <open> (没错|很好|正是) <close>
  the_lot: 所有, 都, 全
