// The browser's history: Back goes back a screen, and a challenge link or a room is in the address
// only while the game shows it.
//
// Chromium's and Firefox's Back skip an entry that the player did not act on. So each screen gets
// an entry of its own, and none is added without a press. An entry's state is its number. Those of
// screens that the game has closed are used again, or passed over on the way out.

import {PRESSES} from "./devices.js";
import {queryFor} from "./query.js";

let entry = 0;
let pressedOnEntry = false;
let link = "";
let query = location.search;
let shownRoom = "";
/** @type {{stepsBack: number, showsChallenge: boolean} | undefined} */
let shown;

function stamp() {
    if (history.state === entry && location.hash === link && location.search === query) return;
    history.replaceState(entry, "", location.pathname + query + link);
}

/**
 * @param {number} stepsBack
 * @param {boolean} showsChallenge
 */
export function followScreens(stepsBack, showsChallenge) {
    const moved = shown && (shown.stepsBack !== stepsBack || shown.showsChallenge);
    if (shown?.showsChallenge && !showsChallenge && /[?&]replay=/.test(query)) {
        query = queryFor("", "");
        stamp();
    }
    shown = {stepsBack, showsChallenge};
    if (link && moved && !showsChallenge) {
        link = "";
        stamp();
    }
    if (entry >= stepsBack || !pressedOnEntry) return;
    history.pushState(++entry, "");
    pressedOnEntry = false;
}

/**
 * @param {string} room
 * @param {string} server
 */
export function followRoom(room, server) {
    if (room === shownRoom) return;
    shownRoom = room;
    query = queryFor(room, server);
    stamp();
}

/**
 * @param {() => void} goBack
 * @param {(fragment: string) => void} open is called with the page's own link, and each new one
 */
export function watchHistory(goBack, open) {
    const takeLink = () => {
        link = location.hash;
        stamp();
        open(link);
    };
    entry = history.state ?? 0;
    takeLink();
    for (const press of PRESSES) {
        addEventListener(press, () =>
            pressedOnEntry ||= navigator.userActivation?.isActive !== false, true);
    }
    addEventListener("popstate", ({state}) => {
        pressedOnEntry = false;
        const before = entry;
        entry = state ?? entry + 1;
        if (state === null) return takeLink();
        stamp();
        if (entry >= before) return;
        if (shown?.stepsBack) goBack();
        else history.back();
    });
}
