apiVersion: apps/v1
kind: Deployment
metadata:
  name: gridsolve
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  selector:
    matchLabels: { app: gridsolve }
  template:
    metadata:
      labels: { app: gridsolve }
    spec:
      # Longer than the drain and the time limit together.
      terminationGracePeriodSeconds: 30
      automountServiceAccountToken: false
      containers:
        - name: gridsolve
          image: gridsolve:3.0.0 # as you have pushed it to your registry
          ports:
            - { name: http, containerPort: 8080 }
          env:
            - { name: GRIDSOLVE_TIME_LIMIT, value: "10" }
            - { name: GRIDSOLVE_DRAIN, value: "5" }
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { cpu: "2", memory: 1200Mi }
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Service
metadata:
  name: gridsolve
spec:
  selector: { app: gridsolve }
  ports:
    - { name: http, port: 80, targetPort: http }
