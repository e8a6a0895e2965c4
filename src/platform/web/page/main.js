// Starts the game, and joins it to the page.

import * as devices from "./devices.js";
import * as exchange from "./exchange.js";
import {Files} from "./files.js";
import * as fullscreen from "./fullscreen.js";
import {followRoom, followScreens, watchHistory} from "./history.js";
import {element, showFailure} from "./notices.js";
import {workOffline} from "./offline.js";
import {commandLine} from "./query.js";
import {ownServer, visitKey} from "./room.js";
import {Socket} from "./socket.js";
import {Sound} from "./sound.js";
import * as field from "./text_field.js";
import createProgram from "./wellfall.js";
import {clicksOf, spreadOf} from "./wheel.js";

const MOST_TEXT = 250;

const query = new URLSearchParams(location.search);
const files = new Files();
const sound = new Sound();
/** @type {string[]} */
const output = [];
let complaint = "";
let started = false;

function drew() {
    if (started) return;
    started = true;
    element("cover").hidden = true;
    performance.mark("first-frame");
    void sound.prepare();
    workOffline().catch(console.warn);
}

/** @param {string} line */
function complain(line) {
    console.warn(line);
    complaint = line.replace(/^wellfall: /, "");
}

/** @param {import("./wellfall.js").Program} program */
function connect(program) {
    fullscreen.watchFullscreen(program._window_fullscreen_changed);
    void devices.readKeyLabels((code, label) =>
        program.ccall("keyboard_set_label", null, ["string", "string"], [code, label]));
    /** @type {import("./exchange.js").Opener} */
    const open = (name, bytes, isChallenge) => {
        files.put(name, bytes);
        program.ccall("host_open_file", null, ["string", "boolean"], [name, isChallenge]);
    };
    exchange.receiveFiles(open);
    watchHistory(program._host_go_back, (fragment) => exchange.openChallenge(fragment, open));
    const shared = query.get("replay");
    if (shared) void exchange.openShortLink(shared, open);
    field.watchField((text) =>
        program.ccall("host_set_text", null, ["string"], [text.slice(0, MOST_TEXT)]),
    program._host_end_text);
    element("game").addEventListener("wheel", (event) => {
        if (!event.ctrlKey) program._pointer_wheel(clicksOf(event));
        else if (!program._pointer_pinch(spreadOf(event))) return;
        event.preventDefault();
    }, {passive: false});
    devices.askBeforeCtrlCloses(program._window_interrupt);
    for (const press of devices.PRESSES) addEventListener(press, () => sound.start());
    devices.ignorePretendMouse();
    element("game").oncontextmenu = (event) => event.preventDefault();

    addEventListener("pagehide", () => {
        program._window_close();
        files.finish();
    });
    // Back has returned to a page whose game has ended.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    addEventListener("error", ({error}) => {
        if (error instanceof WebAssembly.RuntimeError) failed();
    });
}

function failed() {
    showFailure("The game has stopped on an error. Start again, and choose Continue.");
}

async function start() {
    if (!element("again").hidden) return; // index.html has found a file missing
    const page = {...devices, ...exchange, ...fullscreen, ...field, followScreens, followRoom,
        ownServer, visitKey, Socket, drew, failed: () => showFailure(complaint)};
    const print = (/** @type {string} */ line) => output.push(line);
    const [program] = await Promise.all([
        createProgram({files, page, sound, sockets: new Map(), print, printErr: complain}),
        files.load(),
    ]);
    const words = commandLine(query, (...asked) => {
        program.callMain(asked);
        return output.splice(0);
    });
    if (query.has("trace")) Object.assign(window, {wellfallTrace: output});
    if (program.callMain(words)) showFailure(complaint);
    else connect(program);
}

start().catch((error) => {
    console.warn(error);
    dispatchEvent(new Event("cannotload"));
});
