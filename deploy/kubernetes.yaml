# memory-service as a sidecar of each backend pod, on loopback. All pods share one Redis and one
# Chroma server. Build the image from the Dockerfile, and make the secret first:
#   kubectl create secret generic memory-service --from-literal=key="$(openssl rand -hex 32)" \
#     --from-literal=redis-url=redis://... --from-literal=chroma-url=http://...
apiVersion: apps/v1
kind: Deployment
metadata:
  name: chat-backend
spec:
  replicas: 2
  selector:
    matchLabels: {app: chat-backend}
  template:
    metadata:
      labels: {app: chat-backend}
    spec:
      terminationGracePeriodSeconds: 60
      securityContext: {fsGroup: 10001}
      initContainers:
        # With restartPolicy Always (Kubernetes 1.29 and newer), it starts before the backend
        # and stops after it.
        - name: memory
          image: registry.example.org/memory-service:0.1.0
          restartPolicy: Always
          args: [serve, --listen, "127.0.0.1:50051"]
          env:
            - name: MEMORY_SERVICE_KEY
              valueFrom: {secretKeyRef: {name: memory-service, key: key}}
            - name: MEMORY_SERVICE_REDIS_URL
              valueFrom: {secretKeyRef: {name: memory-service, key: redis-url}}
            - name: MEMORY_SERVICE_CHROMA_URL
              valueFrom: {secretKeyRef: {name: memory-service, key: chroma-url}}
          # Not gRPC probes, which cannot reach loopback. No liveness probe: health follows Redis,
          # and a restart would not bring that back.
          startupProbe:
            exec: {command: [memory-service, health]}
            periodSeconds: 3
            timeoutSeconds: 10
            failureThreshold: 40
          readinessProbe:
            exec: {command: [memory-service, health]}
            timeoutSeconds: 10
          resources:
            requests: {cpu: "1", memory: 1536Mi}
            limits: {memory: 2Gi}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: memory-locks, mountPath: /data}
            - {name: memory-sockets, mountPath: /tmp}
      containers:
        - name: backend
          image: registry.example.org/chat-backend:1
          env:
            - name: MEMORY_SERVICE_KEY
              valueFrom: {secretKeyRef: {name: memory-service, key: key}}
      volumes:
        - {name: memory-locks, emptyDir: {}}
        - {name: memory-sockets, emptyDir: {}}
