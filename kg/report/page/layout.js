// Places points so that similar ones are near: t-SNE (van der Maaten and Hinton, JMLR 2008) on given neighbours.

const STEPS = 400,
  EARLY_STEPS = 100;
const GRAVITY = 0.00004; // keeps islands from drifting out of view

/** `pairs` holds [i, j, similarity]. Returns x and y. Nothing is random, so a map always looks the same. */
function layOut(size, pairs) {
  const x = Float64Array.from({ length: size }, (_, i) => Math.sqrt(i + 1) * Math.cos(i * 2.4) * 0.01);
  const y = Float64Array.from({ length: size }, (_, i) => Math.sqrt(i + 1) * Math.sin(i * 2.4) * 0.01);
  const [pushX, pushY, speedX, speedY, sums] = Array.from({ length: 5 }, () => new Float64Array(size));
  for (const [i, , similarity] of pairs) sums[i] += similarity ** 2;
  const pulls = pairs.map(([i, j, similarity]) => [i, j, similarity ** 2 / (sums[i] || 1) / 2]);

  for (let step = 0; step < STEPS; step++) {
    pushX.fill(0);
    pushY.fill(0);
    let total = 1e-9;
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < i; j++) {
        const dx = x[i] - x[j],
          dy = y[i] - y[j],
          near = 1 / (1 + dx * dx + dy * dy),
          push = near * near;
        total += 2 * near;
        pushX[i] += push * dx;
        pushY[i] += push * dy;
        pushX[j] -= push * dx;
        pushY[j] -= push * dy;
      }
    }
    const early = step < EARLY_STEPS,
      momentum = early ? 0.5 : 0.85,
      rate = early ? 0.2 : 0.5;
    for (let i = 0; i < size; i++) {
      speedX[i] = momentum * speedX[i] + rate * ((size * pushX[i]) / total - GRAVITY * x[i]);
      speedY[i] = momentum * speedY[i] + rate * ((size * pushY[i]) / total - GRAVITY * y[i]);
    }
    for (const [i, j, strength] of pulls) {
      const dx = x[i] - x[j],
        dy = y[i] - y[j],
        pull = (rate * (early ? 4 : 1) * strength) / (1 + dx * dx + dy * dy);
      speedX[i] -= pull * dx;
      speedY[i] -= pull * dy;
      speedX[j] += pull * dx;
      speedY[j] += pull * dy;
    }
    for (let i = 0; i < size; i++) {
      x[i] += speedX[i];
      y[i] += speedY[i];
    }
  }
  return { x, y };
}

/** Push circles at least `gap` apart. Each has `x`, `y` and `radius`. */
function separate(dots, gap) {
  for (let round = 0; round < 25; round++) {
    for (let i = 0; i < dots.length; i++) {
      for (let j = 0; j < i; j++) {
        const a = dots[i],
          b = dots[j],
          dx = a.x - b.x || 0.01,
          dy = a.y - b.y,
          room = a.radius + b.radius + gap;
        if (Math.abs(dx) >= room || Math.abs(dy) >= room) continue;
        const part = Math.max(0, room / Math.hypot(dx, dy) - 1) / 2;
        a.x += part * dx;
        a.y += part * dy;
        b.x -= part * dx;
        b.y -= part * dy;
      }
    }
  }
}
