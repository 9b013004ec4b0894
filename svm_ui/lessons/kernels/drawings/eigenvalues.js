// The eigenvalues of a small Gram matrix by Jacobi's rotations, to preview svm_core/experiments/spectrum.py.

// Convergence is quadratic, so a dozen rows need about seven.
const SWEEPS = 12;

/**
 * @param {number[][]} K Symmetric.
 * @returns {number[]} The largest first. One that rounding cannot tell from 0 is 0.
 */
export function eigenvalues(K) {
  const n = K.length;
  const A = K.map((row) => [...row]);
  const roundingError = 8 * Number.EPSILON * n * Math.max(...K.flat().map(Math.abs));
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (let p = 0; p < n; p++)
      for (let q = p + 1; q < n; q++) {
        if (A[p][q] === 0) continue;
        const angle = Math.atan((2 * A[p][q]) / (A[q][q] - A[p][p])) / 2;
        const [c, s] = [Math.cos(angle), Math.sin(angle)];
        for (const row of A) [row[p], row[q]] = [c * row[p] - s * row[q], s * row[p] + c * row[q]];
        for (let k = 0; k < n; k++)
          [A[p][k], A[q][k]] = [c * A[p][k] - s * A[q][k], s * A[p][k] + c * A[q][k]];
        A[p][q] = A[q][p] = 0;
      }
  return A.map((row, i) => (Math.abs(row[i]) > roundingError ? row[i] : 0)).sort((a, b) => b - a);
}
