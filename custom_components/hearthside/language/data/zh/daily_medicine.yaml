# See the English file.
patterns:
  any_medicine: <mine>, 药, 药片, 药丸, 胶囊, 所有, 今天, 的
  dosing: 服用, 打针, 注射, 毫克, 处方, 糖浆, 吸入器, (吃|服) <n> (片|粒|颗)
  guessing: 好像, 可能, 大概, 也许, 应该, 忘了, 忘记, 说不准
  done_it: <took>, 好, 做, 完, 弄, 搞定, 对, 是, 行
