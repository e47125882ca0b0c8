apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: payonce
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: payonce}
