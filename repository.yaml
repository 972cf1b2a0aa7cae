name: Hearthside
url: https://github.com/hearthside-care/hearthside
maintainer: Hearthside
