// The name over a ghost, which tells it from the others.

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} name
 * @param {number} x In the context's present coordinates, as is `y`.
 * @param {number} y
 */
export function paintTag(ctx, name, x, y) {
  if (!name) return;
  const at = ctx.getTransform().transformPoint({ x, y });
  ctx.save();
  ctx.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, at.x, at.y);
  ctx.font = "600 12px system-ui";
  ctx.textAlign = "center";
  ctx.lineWidth = 3;
  ctx.strokeStyle = "#1d2a22";
  ctx.fillStyle = "#fffcf4";
  ctx.strokeText(name, 0, -12, 80);
  ctx.fillText(name, 0, -12, 80);
  ctx.restore();
}
