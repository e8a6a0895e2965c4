// The browser's own text input, laid over the game's field. It brings input methods, pasting, key
// repeat and a phone's keyboard. The game says what of the text it keeps.

import {element} from "./notices.js";

const input = /** @type {HTMLInputElement} */ (element("text"));
const GAMES_KEYS = /^(Enter|Escape|Tab|F\d+)$/;
const COMPOSING_KEY = 229; // Safari ends the composition before the Enter that ended it
const SMALLEST_TEXT = 16; // or an iPhone zooms in

let composing = false;

/**
 * @param {number[]} place its left, top, width, height and size of text, in the canvas's pixels
 * @param {number} colour
 * @param {boolean} focused
 * @param {string} text
 * @param {boolean} isAddress
 */
export function showField(place, colour, focused, text, isAddress) {
    const [left, top, width, height, size] = place.map((pixels) => pixels / devicePixelRatio);
    Object.assign(input.style, {
        left: `${left}px`,
        top: `${top}px`,
        width: `${width}px`,
        height: `${height}px`,
        fontSize: `${Math.max(size, SMALLEST_TEXT)}px`,
        color: `#${colour.toString(16).padStart(6, "0")}`,
    });
    if (!composing && input.value !== text) {
        const afterCaret = input.hidden ? 0 : input.value.length - (input.selectionEnd ?? 0);
        const caret = Math.max(text.length - afterCaret, 0);
        input.value = text;
        input.setSelectionRange(caret, caret);
    }
    if (!input.hidden) return;
    Object.assign(input, isAddress
        ? {ariaLabel: "Address or code", inputMode: "url", autocapitalize: "none"}
        : {ariaLabel: "Name", inputMode: "text", autocapitalize: "words"});
    input.hidden = false;
    if (focused) input.focus();
}

export function hideField() {
    if (input.hidden) return;
    input.blur();
    input.hidden = true;
    composing = false;
}

/**
 * @param {(text: string) => void} tell is called with the whole text, whenever that changes
 * @param {() => void} end is called for a phone's Enter, which is no sign of a real keyboard
 */
export function watchField(tell, end) {
    input.oninput = () => tell(input.value.normalize());
    input.addEventListener("compositionstart", () => composing = true);
    input.addEventListener("compositionend", () => {
        composing = false;
        tell(input.value.normalize());
    });
    element("game").addEventListener("pointerdown", () => input.blur());
    addEventListener("keydown", (event) => {
        if (input.hidden || element("notices").contains(document.activeElement)) return;
        const ends = !event.isComposing && event.keyCode !== COMPOSING_KEY;
        if (ends && event.key === "Enter" && matchMedia("(pointer: coarse)").matches) {
            if (!event.repeat) end();
        } else if (ends && GAMES_KEYS.test(event.key)) {
            return;
        }
        input.focus();
        event.stopPropagation();
    }, true);
}
