"""Trained files, and the ONNX models that setup builds from them."""
