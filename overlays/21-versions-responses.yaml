overlay: "1.1.0"
info:
  title: The first API version of the Responses operations and fields
  version: "1.0.0"
actions:
  - target: $.paths['/responses', '/responses/{response_id}', '/responses/{response_id}/input_items'][?@.operationId]
    description: Responses arrived in this version.
    update:
      x-since: "2025-03-01-preview"

  - target: $.components.schemas.ReasoningOptions.properties.summary
    description: The version before calls it `generate_summary`.
    update:
      x-since: "2025-04-01-preview"

  - target: $.components.schemas.ResponseRequest.properties.background
    description: Background mode is first documented for v1.
    update:
      x-since: v1

  - target: $.paths['/responses/{response_id}'].get.parameters[?@.name == 'stream' || @.name == 'starting_after']
    description: Resuming a stream came with background mode.
    update:
      x-since: v1

  - target: $.components.schemas.ReasoningInput.properties.encrypted_content
    description: Sealed reasoning is first documented for v1.
    update:
      x-since: v1
