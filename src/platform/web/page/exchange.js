// Files and links that come in and go out: the picker, drops, downloads and challenges.

import {linkTo, MOST_BYTES, replayIn} from "./challenge_link.js";
import {element, hideNotice, showNotice} from "./notices.js";

const MOST_FILE_MIB = 32; // the largest replay
const MOST_EXPORT_MIB = 256;
const NO_ANSWER = "the server does not answer. Reload the page to try again";
/** @type {Record<number, string>} */
const SHORT_LINK_PROBLEMS = {
    403: "today's Daily stays secret until midnight UTC",
    404: "the server has no such game. It may have been deleted, or have expired",
};
const picker = /** @type {HTMLInputElement} */ (element("picker"));

/** @typedef {(name: string, bytes: Uint8Array, isChallenge: boolean) => void} Opener */

/**
 * @param {File | undefined} file
 * @param {Opener} open
 */
async function openFile(file, open) {
    if (!file) return;
    try {
        const most = /\.zip$/i.test(file.name) ? MOST_EXPORT_MIB : MOST_FILE_MIB;
        if (file.size > most << 20) throw new Error(`it is larger than the limit of ${most} MiB.`);
        open(file.name.replaceAll("/", "_"), new Uint8Array(await file.arrayBuffer()), false);
    } catch (error) {
        showNotice("file", `Cannot open ${file.name}: ${/** @type {Error} */ (error).message}`);
    }
}

/** @param {string} cause */
export function refuseChallenge(cause) {
    showNotice("link", `This challenge link cannot be opened: ${cause}.`);
}

/**
 * @param {string} fragment
 * @param {Opener} open
 */
export function openChallenge(fragment, open) {
    hideNotice("link");
    try {
        const replay = replayIn(fragment);
        if (replay) open("challenge", replay, true);
    } catch (error) {
        refuseChallenge(/** @type {Error} */ (error).message);
    }
}

/**
 * The game of a short link, which the page's own server has.
 * @param {string} id
 * @param {Opener} open
 */
export async function openShortLink(id, open) {
    try {
        const response = await fetch(`api/replays/${encodeURIComponent(id)}`);
        if (!response.ok) throw new Error(SHORT_LINK_PROBLEMS[response.status] ?? NO_ANSWER);
        open("challenge", new Uint8Array(await response.arrayBuffer()), true);
    } catch (error) {
        const {message} = /** @type {Error} */ (error);
        refuseChallenge(error instanceof TypeError ? NO_ANSWER : message);
    }
}

/**
 * From now on, gives `open` each file that the player picks or drops.
 * @param {Opener} open
 */
export function receiveFiles(open) {
    picker.onchange = async () => {
        await openFile(picker.files?.[0], open);
        picker.value = ""; // or the same file could not be chosen again
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        void openFile(event.dataTransfer?.files[0], open);
    });
}

/** A browser opens the picker only just after a press, and not every browser counts a pad's. */
export function pickFile() {
    try {
        picker.showPicker();
    } catch {
        const choose = () => {
            hideNotice("file");
            picker.click();
        };
        showNotice("file", "Choose a file, or drop one on the page.", {buttons: {Choose: choose}});
    }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
    Object.assign(document.createElement("a"), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {string} url
 * @param {string} title
 */
export async function shareLink(url, title) {
    const share = () => void navigator.share({title, url}).catch(() => {});
    const extras = {field: url, ...("share" in navigator && {buttons: {Share: share}})};
    try {
        await navigator.clipboard.writeText(url);
        showNotice("link", "The link is copied. Send it to a friend.", {...extras, seconds: 12});
    } catch {
        showNotice("link", "Copy this link, and send it to a friend.", extras);
    }
}

export function hideLink() {
    hideNotice("link");
}

/** @param {Uint8Array} replay */
export async function shareChallenge(replay) {
    if (replay.length > MOST_BYTES) {
        showNotice("link", `A link has room for ${MOST_BYTES / 1024} KiB, and this game is ` +
            "larger. Download its replay, and send that file.");
        return;
    }
    await shareLink(linkTo(replay), "A Wellfall challenge");
}
