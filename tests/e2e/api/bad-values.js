// Arguments that no function of the API may be harmed by.

function fail() {
  throw new RangeError("thrown by the caller's own code");
}

function nested(depth, wrap) {
  let value = {};
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}

const cyclic = { name: "Loop" };
cyclic.class = cyclic;
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const detached = new Uint8Array(8);
structuredClone(detached.buffer, { transfer: [detached.buffer] });

export const BAD_VALUES = {
  undefined: undefined,
  null: null,
  true: true,
  NaN: NaN,
  Infinity: Infinity,
  "a negative number": -1,
  "a huge number": 1e300,
  "a huge BigInt": 10n ** 30n,
  "a symbol": Symbol("axe"),
  "a function": fail,
  "empty text": "",
  "control characters": "\0\u001b",
  "huge text": "x".repeat(2 ** 24 + 1),
  "an empty object": {},
  "an object without a prototype": Object.create(null),
  "a key named __proto__": JSON.parse('{"__proto__": {"name": "Zoë", "class": "mage"}}'),
  "a list of null": [null],
  "billions of holes": new Array(4e9),
  "a Map": new Map([["name", "Zoë"]]),
  "a Date": new Date(0),
  "a Float64Array": new Float64Array(4),
  "a detached buffer": detached,
  "a huge list posing as bytes": { [Symbol.toStringTag]: "Uint8Array", length: 3e9 },
  "a cyclic object": cyclic,
  "deep objects": nested(100_000, (inner) => ({ inner })),
  "deep lists": nested(100_000, (inner) => [inner]),
  "a billion shared branches": nested(30, (inner) => [inner, inner]),
  "a getter that throws": Object.defineProperty({}, "name", { enumerable: true, get: fail }),
  "a proxy that throws": new Proxy({}, { get: fail, ownKeys: fail, getPrototypeOf: fail }),
  "a revoked proxy": revoked.proxy,
};
