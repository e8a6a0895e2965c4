// What the page knows of online play: its server, its room, and which tab it is.

const KEY = "wellfall visit";

/** The address of the server that sent this page, if a Wellfall server did. */
export function ownServer() {
    const mark = document.querySelector("meta[name=wellfall-server][content=here]");
    return mark ? new URL(".", location.href).href : "";
}

/** A number that is this tab's own and outlasts a reload, so that it gets its place back. */
export function visitKey() {
    const fresh = crypto.getRandomValues(new Uint32Array(1))[0] + 1;
    try {
        if (!Number(sessionStorage.getItem(KEY))) sessionStorage.setItem(KEY, String(fresh));
        return Number(sessionStorage.getItem(KEY));
    } catch {
        return fresh; // storage is blocked
    }
}
