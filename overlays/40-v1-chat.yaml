overlay: "1.1.0"
info:
  title: What v1 adds to chat, embeddings and models
  version: "1.0.0"
actions:
  - target: $.components.parameters.ApiVersion
    description: On v1 the version is optional.
    update:
      required: false
      description: A date such as `2024-10-21`; on v1, where it is optional, `v1` or `preview`.

  - target: $.components.schemas
    description: Files as input, references to earlier speech, free-text tools and tool subsets.
    update:
      ChatFilePart:
        description: A document in a user message.
        x-since: v1
        type: object
        required: [type, file]
        properties:
          type: {type: string, const: file}
          file: {$ref: "#/components/schemas/ChatFile", description: The document.}

      ChatFile:
        description: A document, sent inline or uploaded beforehand.
        type: object
        properties:
          file_id: {type: string, description: The id of an upload.}
          file_data: {type: string, description: "The document itself, as a base64 `data:` URL."}
          filename: {type: string, description: The name to go with `file_data`.}

      ChatAudioReference:
        description: Points to an earlier spoken answer.
        type: object
        required: [id]
        properties:
          id: {type: string, description: The `id` of that answer's `audio`.}

      ChatCustomTool:
        description: A tool that takes free text in place of JSON arguments.
        x-since: v1
        type: object
        required: [type, custom]
        properties:
          type: {type: string, const: custom}
          custom: {$ref: "#/components/schemas/ChatCustomDefinition", description: "Its name, purpose and input format."}

      ChatCustomDefinition:
        description: The declaration of a custom tool.
        type: object
        required: [name]
        properties:
          name: {type: string, description: What the model calls it by.}
          description: {type: string, description: Tells the model when and how to use it.}
          format: {$ref: "#/components/schemas/ChatCustomFormat", description: What its input must look like.}

      ChatCustomFormat:
        description: Any text, or text that follows a grammar.
        anyOf:
          - {$ref: "#/components/schemas/ChatTextFormat"}
          - {$ref: "#/components/schemas/ChatGrammarFormat"}

      ChatGrammarFormat:
        description: Asks for text that follows a grammar.
        type: object
        required: [type, grammar]
        properties:
          type: {type: string, const: grammar}
          grammar: {$ref: "#/components/schemas/ChatGrammar", description: The rules.}

      ChatGrammar:
        description: Rules for a custom tool's input.
        type: object
        required: [syntax, definition]
        properties:
          syntax: {type: string, enum: [lark, regex], description: The notation that they are written in.}
          definition: {type: string, description: Their source text.}

      ChatCustomCall:
        description: A custom tool to run, with its input.
        type: object
        required: [name, input]
        properties:
          name: {type: string, description: The tool's declared name.}
          input: {type: string, description: The text that the model wrote for it.}

      ChatCustomChoice:
        description: Forces a call to one custom tool.
        x-since: v1
        type: object
        required: [type, custom]
        properties:
          type: {type: string, const: custom}
          custom: {$ref: "#/components/schemas/ChatToolName", description: Which one.}

      ChatAllowedToolsChoice:
        description: Narrows the tools for one turn while `tools`, and so the prompt cache, stays the same.
        x-since: v1
        type: object
        required: [type, allowed_tools]
        properties:
          type: {type: string, const: allowed_tools}
          allowed_tools: {$ref: "#/components/schemas/ChatAllowedTools", description: The subset.}

      ChatAllowedTools:
        description: A subset of the declared tools.
        type: object
        required: [mode, tools]
        properties:
          mode: {type: string, enum: [auto, required], description: "Whether the model may call one of them, or must."}
          tools: {type: array, items: {type: object}, description: "The tools, each written as `tool_choice` would name it."}

  - target: $.components.schemas
    description: Two more kinds of content filter.
    update:
      ContentFilterTopics:
        description: The verdict on topics that you defined.
        type: object
        required: [filtered]
        properties:
          filtered: {type: boolean, description: Whether any of them blocked the content.}
          details: {type: array, items: {$ref: "#/components/schemas/ContentFilterTopic"}, description: The verdict on each.}

      ContentFilterTopic:
        description: The verdict on one topic.
        type: object
        required: [id, detected]
        properties:
          id: {type: string, description: Which topic.}
          detected: {type: boolean, description: Whether it came up.}

      ContentFilterPersonalData:
        description: A verdict on personal data.
        type: object
        allOf: [{$ref: "#/components/schemas/ContentFilterDetection"}]
        properties:
          redacted_text: {type: string, description: The text with that data masked.}
          sub_categories: {type: array, items: {$ref: "#/components/schemas/ContentFilterPersonalDataKind"}, description: The verdict for each kind of data.}

      ContentFilterPersonalDataKind:
        description: A verdict on one kind of personal data.
        type: object
        allOf: [{$ref: "#/components/schemas/ContentFilterDetection"}]
        required: [sub_category, redacted]
        properties:
          sub_category: {type: string, description: The kind.}
          redacted: {type: boolean, description: Whether it was masked.}

  - target: $.components.schemas.ChatCompletionRequest.properties
    description: New request fields.
    update:
      verbosity: {type: [string, "null"], enum: [low, medium, high, null], x-since: v1, description: How wordy the answer should be.}
      prompt_cache_key: {type: string, x-since: v1, description: "Give requests that begin alike the same key, for more cache hits."}
      prompt_cache_retention: {type: [string, "null"], enum: [in-memory, in_memory, "24h", null], x-since: v1, description: How long a cached prompt is kept.}
      safety_identifier: {type: string, x-since: v1, description: "A stable, anonymous id for the end user, for abuse monitoring."}

  - target: "$.components.schemas.ChatCompletionRequest.properties['reasoning_effort','modalities','audio']"
    description: v1 takes null for these, and more levels of effort.
    remove: true

  - target: $.components.schemas.ChatCompletionRequest.properties
    description: An update only merges, so the wider types go in afresh.
    update:
      reasoning_effort: {type: [string, "null"], enum: [none, minimal, low, medium, high, xhigh, null], x-since: "2024-12-01-preview", description: How long a reasoning model thinks before it answers.}
      modalities: {type: [array, "null"], items: {type: string, enum: [text, audio]}, x-since: "2025-01-01-preview", description: The forms that the answer should take.}
      audio: {anyOf: [{$ref: "#/components/schemas/ChatAudioOptions"}, {type: "null"}], x-since: "2025-01-01-preview", description: "Voice and encoding, needed when `modalities` has `audio`."}

  - target: $.components.schemas.ChatCompletionRequest.properties.reasoning_effort
    description: The dated versions have only the middle three.
    update:
      x-since-values: {none: v1, minimal: v1, xhigh: v1}

  - target: $.components.schemas.ChatAudioOptions.properties.voice
    description: New voices.
    update:
      enum: [ash, ballad, cedar, coral, marin, sage, verse]
      x-since-values: {ash: v1, ballad: v1, cedar: v1, coral: v1, marin: v1, sage: v1, verse: v1}

  - target: $.components.schemas.ChatAudioOptions.properties.format
    description: A new encoding.
    update:
      enum: [aac]
      x-since-values: {aac: v1}

  - target: $.components.schemas.ChatStreamOptions.properties
    description: Padding can be turned off.
    update:
      include_obfuscation: {type: boolean, x-since: v1, description: False leaves out the padding that hides the length of each chunk.}

  - target: $.components.schemas.ChatAssistantMessage.properties
    description: History can point to earlier speech.
    update:
      audio: {anyOf: [{$ref: "#/components/schemas/ChatAudioReference"}, {type: "null"}], x-since: v1, description: That turn's spoken answer.}

  - target: $.components.schemas.ChatUserPart.anyOf
    description: A user message can hold a document.
    update:
      - {$ref: "#/components/schemas/ChatFilePart"}

  - target: $.components.schemas.ChatRequestTool.anyOf
    description: A tool can take free text.
    update:
      - {$ref: "#/components/schemas/ChatCustomTool"}

  - target: $.components.schemas.ChatToolChoice.anyOf
    description: The choice can be a custom tool or a subset.
    update:
      - {$ref: "#/components/schemas/ChatCustomChoice"}
      - {$ref: "#/components/schemas/ChatAllowedToolsChoice"}

  - target: $.components.schemas.ChatToolCall.properties
    description: A call can be to a custom tool. One object holds both kinds, so that `call.function` needs no narrowing.
    update:
      type: {enum: [custom], x-since-values: {custom: v1}}
      custom: {$ref: "#/components/schemas/ChatCustomCall", x-since: v1, description: "The custom tool and its input, in place of `function`."}

  - target: "$.components.schemas.ChatToolCall.required[?@ == 'function']"
    description: A call to a custom tool has no `function`.
    remove: true

  - target: $.components.schemas.ChatMessage.properties.audio
    description: v1 can send null for this.
    remove: true

  - target: $.components.schemas.ChatMessage.properties
    description: An update only merges, so the wider type goes in afresh.
    update:
      audio: {anyOf: [{$ref: "#/components/schemas/ChatAudio"}, {type: "null"}], description: The spoken answer.}

  - target: $.components.schemas.ChatDelta.properties.role.enum
    description: v1 lists every role.
    update: [developer, function]

  - target: $.components.schemas.ContentFilterResults.properties
    description: New filter categories.
    update:
      custom_topics: {$ref: "#/components/schemas/ContentFilterTopics", description: Topics that you defined.}
      personally_identifiable_information: {$ref: "#/components/schemas/ContentFilterPersonalData", description: Data that identifies a person.}

  - target: $.components.schemas.ContentFilterFailure.properties.code
    description: v1 gives the code as a number.
    remove: true

  - target: $.components.schemas.ContentFilterFailure.properties
    description: An update only merges, so the wider type goes in afresh.
    update:
      code: {anyOf: [{type: string}, {type: integer}], description: The kind of fault.}

  - target: $.components.schemas.ErrorReply.properties
    description: The March 2026 document puts an error's fields at the top level.
    update:
      code: {type: [string, "null"], description: "In a flat error, a name for programs to match."}
      type: {type: string, description: "In a flat error, its broad class."}
      param: {type: [string, "null"], description: "In a flat error, the request field at fault."}
      inner_error: {$ref: "#/components/schemas/ErrorCause", description: "In a flat error, a more exact cause."}

  - target: $.components.schemas.Model.properties
    description: The v1 documents have OpenAI's fields, although Azure sends the dated ones.
    update:
      created: {type: integer, description: Published for v1. Azure sends `created_at` instead.}
      owned_by: {type: string, description: "The model's owner. Published for v1, but Azure leaves it out."}
