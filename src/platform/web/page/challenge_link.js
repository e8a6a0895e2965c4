// A challenge link is the page's address, "#challenge=", and a replay file in base64url. Browsers
// do not send the fragment to the host. docs/contributing/formats.md has the limits.

const START = "#challenge=";
export const MOST_BYTES = 512 * 1024;
const MOST_CHARACTERS = Math.ceil((MOST_BYTES * 4) / 3);
// Mail breaks long lines, with white space, a zero-width space or a soft hyphen. Markdown puts a
// backslash before an underscore.
const INSERTED = /%20|%0[9AD]|%E2%80%8B|%C2%AD|%5C|\\/gi;

/**
 * Leaves out the page's options, which would start some other game.
 * @param {Uint8Array} replay
 */
export function linkTo(replay) {
    const text = btoa(Array.from(replay, (byte) => String.fromCharCode(byte)).join(""));
    const safe = text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return location.origin + location.pathname + START + safe;
}

/**
 * The replay's bytes, which the game has yet to check, or nothing if this is no challenge.
 * @param {string} fragment
 * @throws {Error} with the reason, for the player
 */
export function replayIn(fragment) {
    if (!fragment.startsWith(START)) return undefined;
    if (fragment.length > 2 * MOST_CHARACTERS) throw tooLong();
    // Whatever follows is cut off, or left for the game: it knows where a replay ends.
    const [whole] = fragment.slice(START.length).replace(INSERTED, "").split(/[^\w-]/, 1);
    const text = whole.length % 4 === 1 ? whole.slice(0, -1) : whole;
    if (text.length > MOST_CHARACTERS) throw tooLong();
    const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return Uint8Array.from(bytes, (character) => character.charCodeAt(0));
}

function tooLong() {
    return new Error(`its replay is larger than the limit of ${MOST_BYTES / 1024} KiB`);
}
