// A WebSocket whose messages wait until the game asks for them, as platform/os/websocket.h has it.

const [CONNECTING, OPEN, CLOSED] = [0, 1, 2];
const COST_OF_A_MESSAGE = 8; // so that empty ones count too

export class Socket {
    /** @type {Uint8Array[]} */
    #inbox = [];
    #unread = 0;
    #largestQueue;
    /** @type {WebSocket | undefined} */
    #socket;

    /**
     * @param {string} url
     * @param {number} largestMessage
     * @param {number} largestQueue
     */
    constructor(url, largestMessage, largestQueue) {
        this.#largestQueue = largestQueue;
        try {
            this.#socket = new WebSocket(url);
        } catch {
            return; // a page that came by HTTPS may not open a plain socket
        }
        this.#socket.binaryType = "arraybuffer";
        this.#socket.onmessage = ({data}) => {
            if (!(data.byteLength <= largestMessage) || this.#unread > largestQueue) {
                return this.close();
            }
            this.#unread += data.byteLength + COST_OF_A_MESSAGE;
            this.#inbox.push(new Uint8Array(data));
        };
    }

    state() {
        const state = this.#socket?.readyState;
        if (this.#inbox.length || state === WebSocket.OPEN) return OPEN;
        return state === WebSocket.CONNECTING ? CONNECTING : CLOSED;
    }

    receive() {
        const message = this.#inbox.shift();
        if (message) this.#unread -= message.length + COST_OF_A_MESSAGE;
        return message;
    }

    /** @param {Uint8Array} message */
    send(message) {
        if (this.#socket?.readyState !== WebSocket.OPEN) return;
        if (this.#socket.bufferedAmount > this.#largestQueue) this.close();
        else this.#socket.send(message);
    }

    close() {
        this.#socket?.close();
    }
}
