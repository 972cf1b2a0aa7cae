import { html, nothing } from "../vendor/lit.js";
import { dayRoutinesCard } from "../cards/day-routines.js";
import { dosesCard } from "../cards/doses.js";
import { modesCard } from "../cards/modes.js";
import { notesCard } from "../cards/notes.js";
import { seemedCard } from "../cards/seemed.js";
import { statusCard } from "../cards/status.js";
import { sampleNote } from "../cards/waiting.js";

const CARDS = [dosesCard, dayRoutinesCard, seemedCard, notesCard, modesCard];

export const render = (context) =>
  html`${statusCard(context)}
  ${
    context.home.is_family
      ? html`<div class="columns">${CARDS.map((card) => card(context))}</div>
          ${sampleNote(context)}`
      : nothing
  }`;
