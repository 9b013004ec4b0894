"""Filling in and standardising, learnt from training rows alone."""

from dataclasses import dataclass

import numpy as np
from sklearn.preprocessing import StandardScaler

from svm_core import RBF, Kernel, Linear
from svm_core.numerics.arrays import Floats, Mask


def is_centred(kernel: Kernel, standardise: bool) -> bool:
    """A shift leaves these two kernels' f as it is, and spares libsvm's single precision."""
    return standardise or isinstance(kernel, Linear | RBF)


@dataclass(frozen=True, eq=False)
class Scaler:
    medians: Floats
    mean: Floats
    scale: Floats

    @classmethod
    def learn(cls, X: Floats, measured: Mask, *, centre: bool, standardise: bool) -> "Scaler":
        """Coordinates that are not `measured` stay as they are, and so do those past its end."""
        medians, mean, scale = np.zeros(X.shape[1]), np.zeros(X.shape[1]), np.ones(X.shape[1])
        # Words are never missing or scaled, and may be all but a few of the coordinates.
        plain = X[:, : len(measured)]
        if count := plain.shape[1]:
            medians[:count] = np.nanmedian(np.where(np.isnan(plain).all(axis=0), 0.0, plain), axis=0)
            found = StandardScaler().fit(np.where(np.isnan(plain), medians[:count], plain))
            mean[:count] = found.mean_ * (measured & centre)
            scale[:count] = np.where(measured & standardise, found.scale_, 1.0)
        return cls(medians, mean, scale)

    def filled(self, X: Floats) -> Floats:
        return np.where(np.isnan(X), self.medians, X)

    def __call__(self, X: Floats) -> Floats:
        scaled = self.filled(X)
        scaled -= self.mean
        scaled /= self.scale
        return scaled
