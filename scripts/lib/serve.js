// Serves dist/ and prints its addresses. Arguments: host, port.
import { networkInterfaces } from "node:os";
import { serve } from "./static-server.js";

const [host, port] = process.argv.slice(2);
try {
  const server = await serve({ folder: "dist", host, port: Number(port) });
  console.log(`Adjutant is at ${server.url}`);
  if (host === "0.0.0.0") {
    const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
    for (const { address } of own.filter(({ family, internal }) => family === "IPv4" && !internal)) {
      console.log(`On the local network: http://${address}:${server.port}/ (plays and saves, but not offline)`);
    }
  }
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${error}. Choose another with --port.`);
  process.exitCode = 1;
}
