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
  /** The hardest push that a creature gave it in the last step, to pass on to a rigid body: where, how fast, and the area
   *  of what pressed, in square rig units. */
  readonly push: { x: number; y: number; velocityX: number; velocityY: number; area: number } | null;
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
              options?: ColliderOptions & { layers?: number; group?: number; oneWay?: { x: number; y: number } }): Collider;
  /** The first of its colliders that the ray enters. */
  raycast(fromX: number, fromY: number, toX: number, toY: number, layers?: number): Hit | null;
  /** The nearest place on any of them. From inside, its distance is below 0. */
  nearest(x: number, y: number, within?: number, layers?: number): Hit | null;

  /** Each steers toward a place of its own, which circles within `radius` of this one. Call it in every frame. */
  steerCrowd(creatures: readonly Creature[], x: number, y: number, radius: number): void;
  /** One creature, or many of one rig, for one draw call. It lasts until that rig is drawn again. */
  draw(creatures: Creature | readonly Creature[], view?: View): Drawing;
}

export interface View {
  /** What is outside these is not meshed. By default everything is. */
  left?: number;
  right?: number;
  top?: number;
  bottom?: number;
  /** On the screen, for one of the game's units: a small creature has fewer vertices. */
  pixels?: number;
  /** A single creature's colours leave out its opacity. Draw it to a layer of its own, and fade that. */
  fadesWhole?: boolean;
}

/** As a Mesh, but its arrays are replaced when its revision changes. */
export interface Drawing {
  x: number;
  y: number;
  /** Of the layer, with `fadesWhole`. */
  opacity: number;
  revision: number;
  positions: Float32Array;
  uvs: Float32Array;
  colors: Uint8Array;
  /** For each vertex, a colour to mix toward and the strength of that. */
  flashes: Uint8Array | null;
  indices: Uint32Array;
}

export interface PartHit {
  /** One of the rig's sockets. */
  part: string;
  /** 0 at its root, and 1 at its tip. */
  along: number;
  x: number;
  y: number;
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
   *  scenery, its other props are left out until they are moved or grabbed,
   *  and its targets go along with it until they are moved. */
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
  /** Spread within `radius` of x and y, each with its own phase, and off their stage. */
  createCrowd(count: number, start?: Start & { radius?: number }): Creature[];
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
  kind: "marker" | "end" | "footfall" | "contact" | "struck" | "caught" | "missed" | "released"
    | "grip" | "release" | "leap" | "land" | "blocked";
  /** Of the marker, the take or the part. */
  name: string;
  x: number;
  y: number;
  /** Of a contact or a strike, into the surface; or of a throw. */
  speed: number;
  /** What was struck, caught, missed or released. */
  collider: Collider | null;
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
  /** It neither meets nor strikes the colliders of this group, such as the body that carries it. 0 is none. */
  setGroup(group: number): void;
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
                                 ending?: "fade" | "hold" | "repeat"; steers?: boolean;
                                 aim?: { x: number; y: number } }): void;
  stop(layer?: number, fadeOut?: number): void;

  /** The take that is playing strikes there, at its marker "impact". Call it again as the target moves. */
  aim(x: number, y: number): void;
  /** An active striker gives "struck" for the world's colliders on these layers, once in each strike. At first, all. */
  setStrikeLayers(layers: number): void;
  /** Its time stands still for this long. */
  hitStop(seconds: number): void;
  /** The part that is deepest in a circle. */
  hitTest(x: number, y: number, radius?: number): PartHit | null;
  /** The first part on the way. */
  raycast(fromX: number, fromY: number, toX: number, toY: number): PartHit | null;
  /** A few for each part, for the game's own physics. They are made anew at each reading. */
  readonly capsules: { part: string; along: number; fromX: number; fromY: number; toX: number; toY: number;
                       radius: number }[];
  /** A chain gives way there. Any other part knocks the whole body. */
  impulse(part: string, along: number, velocityX: number, velocityY: number): void;
  /** These five act on one copy of a part, and on all that is rooted on it. Only a chain is severed or goes limp. */
  sever(part: string, along?: number): void;
  limpPart(part: string, limp?: number): void;
  flashPart(part: string, color?: number, seconds?: number): void;
  tintPart(part: string, color: number): void;
  hidePart(part: string, hidden?: boolean): void;
  /** Undoes them. */
  heal(part: string): void;

  /** A chain reaches for it, with the event "caught" or "missed". By default the best placed arm does. */
  seize(collider: Collider, part?: string): void;
  /** It swings, and lets go so that what it holds is there `seconds` later. `gravity` is the game's, along its y. */
  throw(x: number, y: number, options?: { seconds?: number; gravity?: number }): void;
  release(): void;
  /** While it has a collider, move the middle of your body to x and y. Once "released", give that body the velocity. */
  readonly held: { collider: Collider | null; x: number; y: number; velocityX: number; velocityY: number };

  /** Where it is steered to. A walker stands on the ground whatever this y is: for its head, use the first socket. */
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
