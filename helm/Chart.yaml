apiVersion: v2
name: hoopsight
description: Basketball video in; tracks, poses, actions, shots and tactics out.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
