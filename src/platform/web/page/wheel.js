// The wheel, in clicks. html5.h gives only pixels, and how many of those make a click depends on
// the browser, its zoom and the system's settings.

const CLICK = 120; // in wheelDelta
const CLICK_PIXELS = 100;
const CLICK_LINES = 3;
const PINCH_PIXELS = 100;
const LARGEST_SPREAD = 0.15;

/**
 * Away from the player. A touchpad gives fractions.
 * @param {WheelEvent & {wheelDelta?: number}} event
 */
export function clicksOf(event) {
    // With Shift, which is soft drop, some systems scroll sideways instead.
    const delta = event.deltaY || (event.shiftKey ? event.deltaX : 0);
    if (!delta) return 0;
    // Chromium divides wheelDelta by the zoom, and rounds it down. Firefox and WebKit do not.
    for (const scale of [1, devicePixelRatio]) {
        const amount = (event.wheelDelta ?? 0) * scale;
        const clicks = Math.round(amount / CLICK);
        if (clicks && Math.abs(amount - clicks * CLICK) <= scale) return clicks;
    }
    const inPixels = event.deltaMode === event.DOM_DELTA_PIXEL;
    const clicks = -delta / (inPixels ? CLICK_PIXELS : CLICK_LINES);
    return Math.abs(clicks) > 1 ? Math.trunc(clicks) : clicks;
}

/**
 * Browsers report a touchpad's pinch as the wheel with Ctrl, at 100 pixels for each e-fold of the
 * fingers' distance. A real wheel with Ctrl comes in far larger steps, which are cut down.
 * @param {WheelEvent} event
 */
export function spreadOf(event) {
    const inPixels = event.deltaMode === event.DOM_DELTA_PIXEL;
    const spread = -event.deltaY / (inPixels ? PINCH_PIXELS : 1);
    return Math.max(-LARGEST_SPREAD, Math.min(spread, LARGEST_SPREAD));
}
