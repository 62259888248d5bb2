// The validator's badge would be fetched from outside.
SwaggerUIBundle({ url: "openapi.yaml", dom_id: "#reference", tryItOutEnabled: true, validatorUrl: null });
