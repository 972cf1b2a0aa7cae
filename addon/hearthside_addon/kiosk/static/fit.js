// Nothing scrolls: the text of each .fit box is made as large as will go in it.

const SMALLEST = 0.1;
const WHOLE_WORDS_DOWN_TO = 16; // Pixels. Below this a long word is broken instead.

const overflows = (box) =>
  box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function shrink(box) {
  let [fits, fails] = [SMALLEST, 1];
  box.style.setProperty("--fit", 1);
  if (!overflows(box)) return;
  while (fails - fits > 0.01) {
    const middle = (fits + fails) / 2;
    box.style.setProperty("--fit", middle);
    if (overflows(box)) fails = middle;
    else fits = middle;
  }
  box.style.setProperty("--fit", fits);
}

export function fit() {
  for (const box of document.querySelectorAll(".fit")) {
    box.classList.remove("tight");
    shrink(box);
    if (parseFloat(getComputedStyle(box).fontSize) < WHOLE_WORDS_DOWN_TO) {
      box.classList.add("tight");
      shrink(box);
    }
  }
}

addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
