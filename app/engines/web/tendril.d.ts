// Places and sizes are in the game's coordinates, angles in degrees from +x toward +y, and times in seconds.

export type Bytes = ArrayBuffer | ArrayBufferView;

/** What every call throws where it fails, having changed nothing. */
export class TendrilError extends Error {
  code: "bad argument" | "stale handle" | "damaged" | "newer" | "not found" | "full";
}

/** By default it loads the tendril.wasm beside this module. */
export function loadRuntime(wasm?: Bytes | string | URL): Promise<Runtime>;

export type Shape = "circle" | "capsule" | "floor" | "line" | "polygon";

export interface ColliderOptions {
  radius?: number;
  /** From 0 to 1; by default 0.3. */
  friction?: number;
  /** Of its surface, which carries what touches it. */
  velocityX?: number;
  velocityY?: number;
}

/** One of the world's. */
export interface Collider {
  /** Its points as they were added are turned by `angle` about (0, 0), and then moved by x and y. With its velocity,
   *  and its spin about (x, y), it carries and pushes what touches it. */
  move(x: number, y: number, options?: { angle?: number; velocityX?: number; velocityY?: number; spin?: number }): void;
  remove(): void;
}

/** It is overwritten by the next: copy what you keep. */
export interface Hit {
  collider: Collider;
  x: number;
  y: number;
  /** Out of the collider, at length 1. */
  normalX: number;
  normalY: number;
  distance: number;
}

/** A world, which all of its rigs' creatures share. Layers are the 32 bits of a number. */
export interface Runtime {
  /** The bytes of a .rig file. */
  loadRig(bytes: Bytes): Rig;
  /** As a rig's, for every creature of every rig. */
  advance(seconds: number): void;
  step(): void;

  /** As a creature's, but solid to all of them: add a whole level once. By default it is on layer 1. With `oneWay`, a
   *  line or a polygon is solid only to what comes from that direction: { x: 0, y: -1 } for a platform on a canvas. */
  addCollider(shape: Shape, points: ArrayLike<number>,
              options?: ColliderOptions & { layers?: number; oneWay?: { x: number; y: number } }): Collider;
  /** The first of its colliders that the ray enters. */
  raycast(fromX: number, fromY: number, toX: number, toY: number, layers?: number): Hit | null;
  /** The nearest place on any of them. From inside, its distance is below 0. */
  nearest(x: number, y: number, within?: number, layers?: number): Hit | null;
}

export interface Start {
  /** These three default to where it stands in its project. */
  x?: number;
  y?: number;
  heading?: number;
  /** The game's units in one rig unit, whose y is up: 100 and -100 on a canvas. They default to 1. */
  scaleX?: number;
  scaleY?: number;
  /** How far its waves and blinks have already run, so that a crowd is not in step. */
  age?: number;
  /** True, the default: it has its project's scenery, and the project's origin is the game's. False: it has no
   *  scenery, its other props start beside it, and its targets go along with it until they are moved. */
  stage?: boolean;
}

export interface Rig {
  readonly stepSeconds: number;
  /** These two are in rig units. */
  readonly home: { x: number; y: number; heading: number };
  readonly reach: number;
  readonly pointCount: number;
  readonly vertexCount: number;
  readonly mostIndices: number;
  readonly snapshotBytes: number;
  /** It walks, seen from the side. */
  readonly needsGround: boolean;
  /** Its body turns to its heading, and does not stay upright. */
  readonly turns: boolean;
  /** Names. Except for a take, the start of one may be left out: "Arm.stiffness", "limp". */
  readonly takes: string[];
  readonly properties: string[];
  readonly sockets: string[];
  readonly targets: string[];
  readonly grabs: string[];

  /** At rest, as in the first frame of a take. */
  create(start?: Start): Creature;
  /** Takes all of its creatures through the fixed steps within that time, and shows them between the last two. */
  advance(seconds: number): void;
  /** Exactly one step of all of its creatures. */
  step(): void;
  /** With all of its creatures. */
  unload(): void;
}

export interface Transform {
  x: number;
  y: number;
  heading: number;
  /** -1 where it is a mirror image. */
  side: 1 | -1;
}

export interface CreatureEvent {
  kind: "marker" | "end" | "footfall" | "contact";
  /** Of the marker, the take, the leg or the chain. */
  name: string;
  x: number;
  y: number;
  /** Of a contact, into the surface. */
  speed: number;
}

/** Triangles from back to front. The atlas and the colours have straight alpha. */
export interface Mesh {
  /** The positions are measured from here. */
  x: number;
  y: number;
  positions: Float32Array;
  uvs: Float32Array;
  colors: Uint8Array;
  indices: Uint32Array;
  indexCount: number;
  /** Changes when the colours or the indices do. */
  revision: number;
  /** Red, green, blue and strength, for the vertices from `firstFlashed` on. */
  flash: Float32Array;
  firstFlashed: number;
}

/** What is read from it is overwritten by the next reading of the same kind: copy what you keep. */
export interface Creature {
  readonly rig: Rig;
  advance(seconds: number): void;
  step(): void;
  reset(start?: Start): void;
  destroy(): void;

  /** Each of these three holds until the next of them. With the first two its head slides along what it meets, one that
   *  needsGround ignores y, and a creature that is limp stays where it is. */
  steerToward(x: number, y: number): void;
  steerByAxes(x: number, y: number): void;
  /** With no heading, it faces the way that it goes. */
  place(x: number, y: number, heading?: number): void;
  run(running?: boolean): void;
  flip(): void;
  teleport(x: number, y: number): void;
  setScale(x: number, y: number): void;
  /** Adds this to every place, for a game that moves its origin. */
  shift(x: number, y: number): void;

  /** `points` has an x and a y for each: a circle's centre; the ends of a capsule's shaft; a point on a floor and one
   *  straight out from it; or the corners of a line or a polygon. It is solid to this creature alone. */
  addCollider(shape: Shape, points: ArrayLike<number>, options?: ColliderOptions): void;
  clearColliders(): void;
  /** It is solid to others on the layers `solidOn`, and meets the colliders and creatures on `meets`. At first it has
   *  none and all. Advance each creature once in a frame, in any order. */
  setLayers(solidOn: number, meets?: number): void;
  /** It stays there, whatever takes play, until it is moved again or freed. */
  moveTarget(name: string, x: number, y: number): void;
  freeTarget(name: string): void;
  grab(name?: string): void;
  letGo(name?: string): void;

  set(property: string, value: number): void;
  /** 0xRRGGBBAA */
  setColor(property: string, color: number): void;
  get(property: string): number;
  /** Degrees from the chain's axis, from root to tip. Its poseWeight says how firmly it is held. */
  setPose(chain: string, degrees: ArrayLike<number>): void;

  /** It takes the place of the take on its layer. By default a loop repeats, a take that ends limp or invisible
   *  holds, and any other fades out. With `steers`, its path moves the head. */
  play(take: string, options?: { fadeIn?: number; fadeOut?: number; layer?: number;
                                 ending?: "fade" | "hold" | "repeat"; steers?: boolean }): void;
  stop(layer?: number, fadeOut?: number): void;

  readonly position: Transform;
  socket(name: string, into?: Transform): Transform;
  /** The x and y of every point in the last step, in the order of the csv export. */
  readonly points: Float64Array;
  /** Those of the last advance or step. */
  forEachEvent(visit: (event: CreatureEvent) => void): void;
  readonly mesh: Mesh;

  /** All but its colliders and its layers. */
  save(into?: Uint8Array): Uint8Array;
  restore(snapshot: Bytes): void;
  /** The same calls give the same hash on every platform. */
  readonly hash: string;
}
