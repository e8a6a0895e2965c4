// The query is a command line: ?mode=sprint&seed=1 is `wellfall play --mode=sprint --seed=1`.

import {showNotice} from "./notices.js";
import {ownServer} from "./room.js";

const NOT_FOR_A_PAGE = ["record", "help", "version"];
const ADDED_BY_OTHER_SITES = /^(utm_.*|.*clid|ref|source|si|igsh|v)$/;

/** @type {string[]} */
let ofTitle = [];

/** @param {string[]} help what --help printed */
function optionsIn(help) {
    return help.flatMap((line) => /^ {2}--([a-z-]+)/.exec(line)?.[1] ?? []);
}

/**
 * Options of the window alone, such as `world`, lead to the title. Any other starts a game.
 * @param {URLSearchParams} query
 * @param {(...words: string[]) => string[]} outputOf runs the program
 */
export function commandLine(query, outputOf) {
    const ofPlay = optionsIn(outputOf("play", "--help"));
    ofTitle = optionsIn(outputOf("", "--help"));
    const words = ownServer() ? [`--server=${ownServer()}`] : [];
    let plays = false;
    for (const [name, value] of query) {
        if (name === "trace") {
            words.push("--trace=trace");
        } else if (ofPlay.includes(name) && !NOT_FOR_A_PAGE.includes(name) &&
                   !(name === "server" && ownServer())) {
            words.push(value ? `--${name}=${value.slice(0, 200)}` : `--${name}`);
            plays ||= !ofTitle.includes(name);
        } else if (name !== "replay" && !ADDED_BY_OTHER_SITES.test(name)) {
            showNotice("query", `“${name.slice(0, 40)}” in the address is not one of this page's ` +
                "options, and was left out.", {seconds: 10});
        }
    }
    return plays ? ["play", ...words.slice(0, 100)] : words.slice(0, 100);
}

/**
 * The query by which a reload comes back to that room or, with none, to the title.
 * @param {string} room
 * @param {string} server
 */
export function queryFor(room, server) {
    const query = new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) =>
        name === "trace" || (ofTitle.includes(name) && name !== "room")));
    if (room && !ownServer()) query.set("server", server);
    if (room) query.set("room", room);
    return String(query) && `?${query}`;
}
