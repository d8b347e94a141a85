import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Deployment } from "kubernetes-models/apps/v1";
import { Service } from "kubernetes-models/v1";
import { parseAllDocuments } from "yaml";

const text = readFileSync("docs/deploy/kubernetes.yaml", "utf8");
const [deployment, service] = parseAllDocuments(text).map((document) => document.toJS());

test("the manifests fit the Kubernetes schemas, and each other", () => {
  new Deployment(deployment).validate();
  new Service(service).validate();
  assert.deepEqual(service.spec.selector, deployment.spec.template.metadata.labels);
});

test("a pod may stop for longer than its drain and its time limit together", () => {
  const pod = deployment.spec.template.spec;
  const setting = (name) => Number(pod.containers[0].env.find((variable) => variable.name === name).value);
  assert.ok(pod.terminationGracePeriodSeconds > setting("GRIDSOLVE_DRAIN") + setting("GRIDSOLVE_TIME_LIMIT"));
});
