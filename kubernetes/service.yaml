apiVersion: v1
kind: Service
metadata:
  name: payonce
spec:
  selector: {app.kubernetes.io/name: payonce}
  ports:
    - {name: http, port: 80, targetPort: http}
