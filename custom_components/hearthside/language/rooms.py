"""What a room is for, guessed from its name in any of our languages."""

from enum import StrEnum
import re


class RoomKind(StrEnum):
    """The rooms in which stillness means something particular."""

    BATHROOM = "bathroom"
    KITCHEN = "kitchen"
    BEDROOM = "bedroom"
    HALL = "hall"


# In this order, so that a "bedroom toilet" is a bathroom. In India a "hall" is
# often the sitting room, which only makes its limits start from the wrong side.
_NAMES = {
    RoomKind.BATHROOM: (
        r"bath|toilet|shower|lavatory|wash ?room|rest ?room|en.?suite|\b(wc|loo)\b"
        "|बाथरूम|स्नान|शौचालय|गुसल|टॉयलेट|குளியல|கழிப்ப|கழிவறை|பாத்ரூம்"
        "|浴|卫生间|衛生間|洗手间|洗手間|厕|廁|主卫|客卫"
    ),
    RoomKind.KITCHEN: "kitchen|रसोई|किचन|சமையல|அடுப்ப|கிச்சன்|厨|廚",
    RoomKind.BEDROOM: r"bed ?room|\bbed\b|शयन|बेडरूम|सोने|படுக்கை|பெட்ரூம்|卧|臥|睡房",
    RoomKind.HALL: (
        r"\bhall(way)?\b|corridor|landing|\bstair|entrance|\bentry|porch|passage"
        "|गलियारा|सीढ़|நடைபாதை|படிக்கட்டு|走廊|玄关|玄關|过道|楼梯|门厅"
    ),
}


def guess_kind(name: str) -> RoomKind | None:
    """Return what a room of this name is for, if it is one of the kinds."""
    words = name.casefold().replace("_", " ")
    return next((k for k, names in _NAMES.items() if re.search(names, words)), None)
