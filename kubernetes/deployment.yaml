apiVersion: apps/v1
kind: Deployment
metadata:
  name: payonce
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: payonce}
  template:
    metadata:
      labels: {app.kubernetes.io/name: payonce}
    spec:
      # 5 s to leave the Service, the longest provider timeout (10 s by default), and 30 s to store its calls' results.
      terminationGracePeriodSeconds: 45
      # They would come as PAYONCE_* variables, among those that hold settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: payonce}
      containers:
        - name: payonce
          image: payonce
          ports:
            - {name: http, containerPort: 8080}
          resources:
            requests: {cpu: "1", memory: 1536Mi}
            limits: {memory: 1536Mi}
          # Ten minutes, because the first instance of a release migrates the database before it answers.
          startupProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: http}
            periodSeconds: 3
            timeoutSeconds: 3
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: settings, mountPath: /app/config, readOnly: true}
            - {name: secrets, mountPath: /run/secrets/payonce, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: settings, configMap: {name: payonce}}
        - {name: secrets, secret: {secretName: payonce}}
        - {name: tmp, emptyDir: {}}
