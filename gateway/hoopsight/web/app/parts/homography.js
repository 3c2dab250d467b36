/** The function that takes each pair's first point to its second, by least squares. It needs four pairs. */
export function homography(pairs) {
  // Centred on the points, which are in front of the camera, so that the last entry can be 1.
  const [cx, cy] = [0, 1].map((axis) => pairs.reduce((sum, [from]) => sum + from[axis], 0) / pairs.length);
  const rows = pairs.map(([[x, y], to]) => [x - cx, y - cy, ...to])
    .flatMap(([x, y, u, v]) => [[x, y, 1, 0, 0, 0, -u * x, -u * y, u], [0, 0, 0, x, y, 1, -v * x, -v * y, v]]);
  const normal = Array.from({ length: 8 }, (_, i) => rows[0].map((_, j) => rows.reduce((sum, row) => sum + row[i] * row[j], 0)));
  for (let i = 0; i < 8; i++) {
    const pivot = normal[i].map((value) => value / normal[i][i]);
    normal.forEach((row, n) => (normal[n] = n === i ? pivot : row.map((value, j) => value - row[i] * pivot[j])));
  }
  const m = [...normal.map((row) => row[8]), 1];
  return ([x, y]) => {
    const [u, v, depth] = [0, 3, 6].map((n) => m[n] * (x - cx) + m[n + 1] * (y - cy) + m[n + 2]);
    return depth > 0.05 ? [u / depth, v / depth] : null;
  };
}
