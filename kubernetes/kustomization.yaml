# A base to build on. docs/deployment.md says what an overlay must add.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
configMapGenerator: # its name changes with its content, so a new setting starts a rolling restart
  - name: payonce
    files:
      - application.yaml
