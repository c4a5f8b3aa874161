// Requests. Whatever goes wrong becomes an Error whose message is fit to show.

export async function request(route, body, signal) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(route, { ...post, signal }).catch(() => {
    throw new Error("The server did not answer. Is it still running?");
  });
  // A proxy or a sign-in page answers in HTML.
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  if (typeof reply?.detail === "string") throw new Error(reply.detail);
  const status = `${response.status} ${response.statusText}`.trim();
  throw new Error(`The server sent no verdict (HTTP ${status}). Try again in a moment.`);
}
