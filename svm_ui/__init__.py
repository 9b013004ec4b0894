"""The web app around `svm_core`. Nothing in this package is a public interface."""
