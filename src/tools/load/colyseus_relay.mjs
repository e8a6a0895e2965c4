// The peer of the server's benchmark: Colyseus rooms of two, which only pass each message on.
// It prints its port, and then the path of each player's socket.
import {matchMaker, Room, Server} from "@colyseus/core";
import {WebSocketTransport} from "@colyseus/ws-transport";

class Relay extends Room {
    maxClients = 2;
    seatReservationTimeout = 120;

    onCreate() {
        this.patchRate = null; // it has no state to send
        this.onMessageBytes(0, (client, bytes) => this.broadcastBytes(0, bytes, {except: client}));
    }
}

const transport = new WebSocketTransport();
const server = new Server({transport, greet: false});
server.define("relay", Relay);
await server.listen(0, "127.0.0.1");
console.log(transport.server.address().port);
for (let player = 0; player < Number(process.argv[2]); player++) {
    const {processId, roomId, sessionId} = await matchMaker.joinOrCreate("relay");
    console.log(`/${processId}/${roomId}?sessionId=${sessionId}`);
}
