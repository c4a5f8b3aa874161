// The verdict on an argument, or on a question about the policy.

import { banner, proviso } from "./banner.js";
import { advice, faults, provisional, unread, unreadStretches } from "./decline.js";
import { missing } from "./missing.js";
import { proof } from "./proof.js";
import { reading, usedStretches } from "./reading.js";
import { guessed, notes } from "./remarks.js";
import { situations } from "./situations.js";

const PROOFS = { entailed: "Proof", refuted: "Proof of the opposite", declined: "The contradiction" };

export function presentResult(result, page) {
  const used = usedStretches(result);
  const blamed = used.length ? [] : faults(result, page);
  const provisos = [unread(result, page), guessed(result)];
  const grounds = [reading(result, page), proof(PROOFS[result.verdict], result.steps)];
  const cards = [
    advice(result, blamed, page),
    provisional(result, page),
    page.hasPolicy && missing(result.missing ?? result.provisional?.missing, page),
    result.verdict === "unknown" && situations(result.situations),
    // A real policy has dozens of unread statements, which would bury the grounds.
    page.hasPolicy ? [grounds, provisos] : [provisos, grounds],
    notes(result),
  ];
  return {
    banner: banner(result.verdict, result.verdict, result.message, proviso(result)),
    cards,
    stretches: [...used, ...blamed, ...unreadStretches(result)],
    certificate: result.certificate,
  };
}
