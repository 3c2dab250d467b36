"""Devices, the samples that they send by gRPC, REST and MQTT, and the feedback that they get."""
