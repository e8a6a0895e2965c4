// Runs before the page. It stands in for a pad, and watches the sound, the frames and the keys.

const spies = {pads: [], polls: 0, rumbles: [], frames: 0, longest: 0, contexts: [], meters: []};
Object.assign(window, {spies});

// Kept where they outlast a reload.
const note = (error) => sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`;
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));

spies.releases = 0;
addEventListener("keyup", () => spies.releases++, true);

addEventListener("mousemove", ({clientX, clientY}) =>
    spies.pointer = [clientX * devicePixelRatio, clientY * devicePixelRatio]);

// Chromium lends Escape to the page only once this promise has resolved. Other browsers lack it.
spies.locked = false;
if (navigator.keyboard?.lock) {
    const lock = navigator.keyboard.lock.bind(navigator.keyboard);
    navigator.keyboard.lock = async (keys) => {
        spies.locked = false;
        await lock(keys);
        spies.locked = true;
    };
}

navigator.getGamepads = () => {
    spies.polls++;
    return spies.pads;
};

spies.plug = (id, mapping) => spies.pads.push({
    id,
    mapping,
    index: spies.pads.length,
    connected: true,
    timestamp: 0,
    axes: [0, 0, 0, 0],
    buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
    vibrationActuator: {playEffect: async (kind, effect) => spies.rumbles.push({kind, ...effect})},
}) - 1;

const requestFrame = window.requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) => requestFrame((time) => {
    spies.frames++;
    const start = performance.now();
    callback(time);
    spies.longest = Math.max(spies.longest, performance.now() - start);
});

// The game's own frame was asked for earlier, so it comes first.
spies.settle = async () => {
    const polls = spies.polls;
    do await new Promise(requestFrame);
    while (spies.pads.length > 0 && spies.polls === polls);
    await new Promise(requestFrame);
};

const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
        spies.contexts.push(this.context);
        spies.meters.push(connect.call(this, new AnalyserNode(this.context, {fftSize: 16384})));
    }
    return connect.call(this, target);
};

spies.loudness = () => {
    const samples = new Float32Array(16384);
    spies.meters.at(-1)?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
};
