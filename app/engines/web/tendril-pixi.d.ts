import type * as Pixi from "pixi.js";
import type { Creature } from "./tendril.js";

export interface CreatureView extends Pixi.Mesh<Pixi.Geometry, Pixi.Shader> {
  readonly creature: Creature;
  /** Call it after the creature has advanced. It sets the view's position. */
  update(): void;
}

/** The creature's coordinates are those of the view's parent. `atlas` is the PNG that was exported with its rig. */
export function createView(PIXI: typeof Pixi, creature: Creature, atlas: Pixi.Texture): CreatureView;
