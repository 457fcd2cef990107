overlay: "1.1.0"
info:
  title: The first API version of chat and embeddings request fields
  version: "1.0.0"
actions:
  - target: "$.components.schemas.ChatCompletionRequest.properties['tools','tool_choice','seed']"
    description: The earliest version known to have tools and repeatable sampling.
    update:
      x-since: "2023-12-01-preview"

  - target: $.components.schemas.ChatToolMessage
    description: Tool results came with tools.
    update:
      x-since: "2023-12-01-preview"

  - target: "$.components.schemas.ChatAssistantMessage.properties['tool_calls']"
    description: Tool calls in the history came with tools.
    update:
      x-since: "2023-12-01-preview"

  - target: "$.components.schemas.ChatCompletionRequest.properties['logprobs','top_logprobs']"
    description: The 2024-02-01 document has no token likelihoods; this version does.
    update:
      x-since: "2024-03-01-preview"

  - target: "$.components.schemas.EmbeddingRequest.properties['dimensions','encoding_format']"
    description: The 2024-02-01 document has neither; this version has both.
    update:
      x-since: "2024-03-01-preview"

  - target: $.components.schemas.ChatToolChoice
    description: Forcing some tool call came later than `none` and `auto`.
    update:
      x-since-values: {required: "2024-06-01"}

  - target: $.components.schemas.ChatJsonSchemaFormat
    description: Structured output came in this version.
    update:
      x-since: "2024-08-01-preview"

  - target: "$.components.schemas.ChatCompletionRequest.properties['max_completion_tokens','parallel_tool_calls','stream_options']"
    description: These came in this version.
    update:
      x-since: "2024-09-01-preview"

  - target: "$.components.schemas.ChatCompletionRequest.properties['reasoning_effort','store','metadata','user_security_context']"
    description: These came in this version.
    update:
      x-since: "2024-12-01-preview"

  - target: "$.components.schemas.ChatCompletionRequest.properties['prediction','modalities','audio']"
    description: Predicted output and spoken answers came in this version.
    update:
      x-since: "2025-01-01-preview"

  - target: $.components.schemas.ChatAudioPart
    description: Sound as input came with spoken answers.
    update:
      x-since: "2025-01-01-preview"
