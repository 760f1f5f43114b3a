import { GRAVITY } from "./player.js";

export function createBoss(kraken, player) {
  const boss = { health: 12, turn: 0, clock: 0 };
  boss.update = (seconds) => {
    kraken.forEachEvent(({ kind, x }) => {
      if (kind === "struck") { player.hurt(x); kraken.hitStop(0.08); }
      if (kind === "released") Object.assign(player, { velocityX: kraken.held.velocityX, velocityY: kraken.held.velocityY });
    });
    if (kraken.held.collider) player.holdAt(kraken.held);
    if (kraken.held.collider && boss.clock > 1.1) kraken.throw(200, 300, { gravity: GRAVITY });
    if (boss.clock > 1.4) kraken.steerToward(player.x + 210 * Math.sign(kraken.position.x - player.x), Math.min(player.y - 60, 430));
    kraken.aim(player.x, player.y);
    if ((boss.clock += seconds) < 2.6 || boss.health === 0) return;
    boss.clock = 0;
    if (++boss.turn % 3 === 0) kraken.seize(player.collider);
    else kraken.play(boss.turn % 3 === 2 && boss.health > 6 ? "heavy_attack" : "attack", { layer: 1, aim: player });
  };
  boss.takeHit = (x, y, radius, pushX, pushY) => {
    const hit = boss.health > 0 && kraken.hitTest(x, y, radius);
    if (!hit) return;
    kraken.flashPart(hit.part);
    kraken.impulse(hit.part, hit.along, pushX, pushY);
    if (--boss.health === 6) kraken.sever("Long arm", 0.3);
    if (boss.health === 0) kraken.play("death");
  };
  return boss;
}
