overlay: "1.1.0"
info:
  title: What the service really accepts and sends for chat, embeddings, models and errors
  version: "1.0.0"
actions:
  - target: "$.paths['/deployments/{deployment_id}/chat/completions'].post.responses['200'].content"
    description: With `stream`, the reply is server-sent events, one chunk each, and then `[DONE]`.
    update:
      text/event-stream:
        schema: {$ref: "#/components/schemas/ChatCompletionChunk"}

  - target: $.components.schemas
    description: Shapes that the service uses and the dated document lacks.
    update:
      ChatServiceTier:
        description: A class of capacity, which sets price and speed.
        type: string
        enum: [auto, default, flex, scale, priority, fast]

      ChatAnnotation:
        description: A note on a stretch of the answer.
        type: object
        required: [type, url_citation]
        properties:
          type: {type: string, const: url_citation}
          url_citation: {$ref: "#/components/schemas/ChatUrlCitation", description: The page cited.}

      ChatUrlCitation:
        description: A web page behind a stretch of the answer.
        type: object
        required: [url, title, start_index, end_index]
        properties:
          url: {type: string, description: Its address.}
          title: {type: string, description: Its title.}
          start_index: {type: integer, description: Where the stretch starts in the text.}
          end_index: {type: integer, description: Where the stretch ends.}

      ChatAudioDelta:
        description: A piece of a spoken answer.
        type: object
        properties:
          id: {type: string, description: Refers to the whole sound in later turns.}
          data: {type: string, description: "More sound, in base64. Decode each piece before joining them."}
          transcript: {type: string, description: More of the words spoken.}
          expires_at: {type: integer, description: "When the id stops working, in Unix seconds."}

      ChatLatency:
        description: The service's own timings for a request, in milliseconds.
        type: object
        properties:
          pre_inference_ms: {type: integer, description: Spent before the model started.}
          engine_ttft_ms: {type: integer, description: "To the first token, at the model."}
          engine_tbt_ms: {type: integer, description: "Between tokens, at the model."}
          engine_ttlt_ms: {type: integer, description: "To the last token, at the model."}
          service_ttft_ms: {type: integer, description: "To the first token, at the service."}
          service_tbt_ms: {type: integer, description: "Between tokens, at the service."}
          service_ttlt_ms: {type: integer, description: "To the last token, at the service."}
          user_visible_ttft_ms: {type: integer, description: To the first token that the user sees.}
          total_duration_ms: {type: integer, description: For the whole request.}

      ContentFilterOffsets:
        description: The stretch of text that a verdict covers, in characters.
        type: object
        required: [start_offset, end_offset, check_offset]
        properties:
          start_offset: {type: integer, description: Where it starts.}
          end_offset: {type: integer, description: Where it ends.}
          check_offset: {type: integer, description: How far the filter has fully checked.}

  - target: $.components.schemas
    description: Shapes for web search and moderation, recorded on OpenAI's host only.
    update:
      ChatWebSearchOptions:
        description: Settings for a model that searches the web.
        type: object
        properties:
          search_context_size: {type: string, enum: [low, medium, high], description: How much of what is found goes into the prompt.}
          user_location: {type: [object, "null"], description: "Roughly where the user is, to favour local results."}

      ChatModerationOptions:
        description: Asks for moderation scores with the answer.
        type: object
        required: [model]
        properties:
          model: {type: string, description: The moderation model.}
          policy: {type: [object, "null"], description: "Whether to score or to block, for `input` and for `output`."}

      ChatModeration:
        description: Moderation of both sides of an exchange.
        type: object
        required: [input, output]
        properties:
          input: {$ref: "#/components/schemas/ChatModerationOutcome", description: For the prompt.}
          output: {$ref: "#/components/schemas/ChatModerationOutcome", description: For the answer.}

      ChatModerationOutcome:
        description: Moderation scores, or why there are none.
        anyOf:
          - {$ref: "#/components/schemas/ChatModerationResults"}
          - {$ref: "#/components/schemas/ChatModerationFailure"}

      ChatModerationResults:
        description: The scores for one side of an exchange.
        type: object
        required: [type, model, results]
        properties:
          type: {type: string, const: moderation_results}
          model: {type: string, description: The moderation model.}
          results: {type: array, items: {$ref: "#/components/schemas/ChatModerationResult"}, description: One entry for each thing judged.}

      ChatModerationResult:
        description: The scores for one piece of content.
        type: object
        required: [type, model, flagged, categories, category_scores, category_applied_input_types]
        properties:
          type: {type: string, const: moderation_result}
          model: {type: string, description: The moderation model.}
          flagged: {type: boolean, description: Whether any category applies.}
          categories: {type: object, additionalProperties: {type: boolean}, description: Whether each category applies.}
          category_scores: {type: object, additionalProperties: {type: number}, description: "The confidence in each category, from 0 to 1."}
          category_applied_input_types: {type: object, additionalProperties: {type: array, items: {type: string}}, description: The media that each category was judged on.}

      ChatModerationFailure:
        description: A fault that kept moderation from running.
        type: object
        required: [type, code, message]
        properties:
          type: {type: string, const: error}
          code: {type: string, description: The kind of fault.}
          message: {type: string, description: The fault in words.}

  - target: $.components.schemas.ChatCompletionRequest.properties
    description: Accepted requests carry these.
    update:
      model: {type: string, description: The deployment. Needed where the URL does not name one.}
      service_tier: {anyOf: [{$ref: "#/components/schemas/ChatServiceTier"}, {type: "null"}], description: The class of capacity to run on.}
      web_search_options: {$ref: "#/components/schemas/ChatWebSearchOptions", description: Settings for a search model. Known only from OpenAI's host.}
      moderation: {anyOf: [{$ref: "#/components/schemas/ChatModerationOptions"}, {type: "null"}], description: Score the prompt and the answer for harm. Known only from OpenAI's host.}

  - target: $.components.schemas.ChatAssistantMessage.properties
    description: An earlier answer goes back with its `context` (2024-02-01), or with another vendor's reasoning.
    update:
      context: {$ref: "#/components/schemas/ChatContext", description: What the data sources contributed to that turn.}
      reasoning_content: {type: [string, "null"], description: "That turn's thinking, for models that want it back."}

  - target: $.components.schemas
    description: A tool result can hold pictures.
    update:
      ChatToolPart:
        description: One piece of a tool result.
        anyOf:
          - {$ref: "#/components/schemas/ChatTextPart"}
          - {$ref: "#/components/schemas/ChatImagePart"}

  - target: "$.components.schemas.ChatToolMessage.properties.content.anyOf[?@.items].items"
    description: An accepted request has a picture in a tool result.
    update: {$ref: "#/components/schemas/ChatToolPart"}

  - target: $.components.schemas.ChatToolMessage.properties
    description: Accepted requests carry this.
    update:
      name: {type: string, description: The tool that ran.}

  - target: "$.components.schemas.ChatJsonSchema.required[?@ == 'schema']"
    description: The 2024-10-21 and v1 documents let the schema be left out.
    remove: true

  - target: $.components.schemas.DataSourceParameters.properties
    description: The GA versions take this, although the previews dropped it.
    update:
      role_information: {type: string, description: Instructions on tone and behaviour. Only GA versions take it.}

  - target: "$.components.schemas.ChatCompletion.properties['system_fingerprint','prompt_filter_results']"
    description: These can be null.
    remove: true

  - target: $.components.schemas.ChatCompletion.properties
    description: An update only merges, so the wider types go in afresh.
    update:
      system_fingerprint: {type: [string, "null"], description: "Changes when the back end does, which can defeat `seed`."}
      prompt_filter_results: {type: [array, "null"], items: {$ref: "#/components/schemas/ContentFilterPrompt"}, description: The content filter's verdicts on the input.}

  - target: $.components.schemas.ChatCompletion.properties
    description: Replies carry these.
    update:
      service_tier: {anyOf: [{$ref: "#/components/schemas/ChatServiceTier"}, {type: "null"}], description: The class of capacity that served it.}
      moderation: {anyOf: [{$ref: "#/components/schemas/ChatModeration"}, {type: "null"}], description: "Moderation scores, if they were asked for."}

  - target: "$.components.schemas.ChatChoice.required[?@ == 'message' || @ == 'finish_reason' || @ == 'logprobs']"
    description: A filtered answer may have no message, and some models send no finish reason or logprobs.
    remove: true

  - target: $.components.schemas.ChatChoice.properties.finish_reason
    description: A model that gives no finish reason leaves it null.
    remove: true

  - target: $.components.schemas.ChatChoice.properties
    description: An update only merges, so the wider type goes in afresh.
    update:
      finish_reason: {anyOf: [{$ref: "#/components/schemas/ChatFinishReason"}, {type: "null"}], description: Why it ended. A few models never say.}

  - target: $.components.schemas.ChatChoice.properties
    description: Other vendors' models add this, and the filter's key is sometimes singular.
    update:
      stop_reason: {anyOf: [{type: string}, {type: integer}, {type: "null"}], description: "The stop text or token id that ended it, from some other vendors' models."}
      content_filter_result: {$ref: "#/components/schemas/ContentFilterResults", description: Another spelling of `content_filter_results`.}

  - target: $.components.schemas.ChatFinishReason.enum
    description: Some other vendors' models use the singular.
    update: [tool_call]

  - target: $.components.schemas.ChatMessage.required
    description: Any field can be missing, as can the whole message of a filtered answer.
    remove: true

  - target: $.components.schemas.ChatMessage.properties.tool_calls
    description: Other vendors' models send null where there are no calls.
    remove: true

  - target: $.components.schemas.ChatMessage.properties
    description: An update only merges, so the wider type goes in afresh.
    update:
      tool_calls: {type: [array, "null"], items: {$ref: "#/components/schemas/ChatToolCall"}, description: Calls for you to run and answer.}

  - target: $.components.schemas.ChatMessage.properties
    description: Messages carry these under dated versions too.
    update:
      annotations: {type: array, items: {$ref: "#/components/schemas/ChatAnnotation"}, description: The web pages that the text cites.}
      reasoning_content: {type: [string, "null"], description: "The model's thinking, where it shows it."}

  - target: $.components.schemas.ChatToolCall.properties
    description: Some other vendors' models number their calls.
    update:
      index: {type: integer, description: "Its place among the message's calls, from some other vendors' models."}

  - target: $.components.schemas.ChatFunctionCall.properties
    description: Some other vendors' models add this, as null.
    update:
      call_id: {type: [string, "null"], description: A spare id from some other vendors' models. Use the tool call's `id`.}

  - target: "$.components.schemas.ChatCitation.properties['title','url','filepath','chunk_id']"
    description: An index need not have these fields.
    remove: true

  - target: $.components.schemas.ChatCitation.properties
    description: An update only merges, so the wider types go in afresh.
    update:
      title: {type: [string, "null"], description: Its document's title.}
      url: {type: [string, "null"], description: A link to its document.}
      filepath: {type: [string, "null"], description: Its document's file name.}
      chunk_id: {type: [string, "null"], description: Which piece of the document it is.}

  - target: "$.components.schemas.ChatUsage.properties['prompt_tokens_details','completion_tokens_details']"
    description: Other vendors' models send null for a breakdown.
    remove: true

  - target: $.components.schemas.ChatUsage.properties
    description: An update only merges, so the wider types go in afresh.
    update:
      prompt_tokens_details: {anyOf: [{$ref: "#/components/schemas/ChatPromptTokens"}, {type: "null"}], description: "The tokens read, by kind."}
      completion_tokens_details: {anyOf: [{$ref: "#/components/schemas/ChatCompletionTokens"}, {type: "null"}], description: "The tokens written, by kind."}

  - target: $.components.schemas.ChatUsage.properties
    description: The service adds timings, and other vendors' models their own counts.
    update:
      latency_checkpoint: {$ref: "#/components/schemas/ChatLatency", description: The service's timings.}
      reasoning_tokens: {type: integer, description: "Tokens of thinking, where a model reports them outside the breakdown."}
      audio_prompt_tokens: {type: integer, description: "Tokens of sound read, where a model reports them outside the breakdown."}
      num_sources_used: {type: integer, description: "Search sources consulted, from Grok models."}
      cost_in_usd_ticks: {type: integer, description: "The vendor's own figure for the cost, from Grok models."}

  - target: $.components.schemas.ChatPromptTokens.properties
    description: Some models count more kinds of input.
    update:
      text_tokens: {type: integer, description: Spent on text.}
      image_tokens: {type: integer, description: Spent on pictures.}

  - target: $.components.schemas.ChatCompletionTokens.properties
    description: Audio models count their text too.
    update:
      text_tokens: {type: integer, description: Spent on text.}

  - target: "$.components.schemas.ChatCompletionChunk.required[?@ == 'choices']"
    description: Some chunks have no `choices` key.
    remove: true

  - target: $.components.schemas.ChatCompletionChunk.properties.object.enum
    description: A chunk that has only filter verdicts leaves this empty.
    update: [""]

  - target: $.components.schemas.ChatCompletionChunk.properties.system_fingerprint
    description: This can be null.
    remove: true

  - target: $.components.schemas.ChatCompletionChunk.properties
    description: An update only merges, so the wider type goes in afresh.
    update:
      system_fingerprint: {type: [string, "null"], description: "Changes when the back end does, which can defeat `seed`."}

  - target: $.components.schemas.ChatCompletionChunk.properties
    description: Chunks carry these.
    update:
      usage: {anyOf: [{$ref: "#/components/schemas/ChatUsage"}, {type: "null"}], description: "The tokens billed, in a late chunk. Ask for it with `stream_options`."}
      prompt_filter_results: {type: [array, "null"], items: {$ref: "#/components/schemas/ContentFilterPrompt"}, description: The content filter's verdicts on the input.}
      service_tier: {anyOf: [{$ref: "#/components/schemas/ChatServiceTier"}, {type: "null"}], description: The class of capacity that served it.}
      moderation: {anyOf: [{$ref: "#/components/schemas/ChatModeration"}, {type: "null"}], description: "Moderation scores, if they were asked for."}
      latency_checkpoint: {$ref: "#/components/schemas/ChatLatency", description: The service's timings.}
      obfuscation: {type: string, description: Padding that hides the length of the text. Ignore it.}

  - target: "$.components.schemas.ChatChunkChoice.required[?@ == 'delta' || @ == 'finish_reason']"
    description: The asynchronous filter's chunks have no delta, and some models omit the finish reason.
    remove: true

  - target: $.components.schemas.ChatChunkChoice.properties
    description: Filter verdicts arrive with the text or after it, and other vendors' models add a field.
    update:
      content_filter_results: {$ref: "#/components/schemas/ContentFilterResults", description: The content filter's verdicts on this part of the answer.}
      content_filter_result: {$ref: "#/components/schemas/ContentFilterResults", description: Another spelling of `content_filter_results`.}
      content_filter_offsets: {$ref: "#/components/schemas/ContentFilterOffsets", description: "The text that the verdicts cover, with the asynchronous filter."}
      matched_stop: {anyOf: [{type: string}, {type: integer}, {type: "null"}], description: "The stop text or token id that ended it, from some other vendors' models."}

  - target: "$.components.schemas.ChatDelta.properties['role','tool_calls']"
    description: These can be null.
    remove: true

  - target: $.components.schemas.ChatDelta.properties
    description: An update only merges, so the wider types go in afresh.
    update:
      role: {type: [string, "null"], enum: [system, user, assistant, tool, null], description: "The speaker, usually in the first piece only."}
      tool_calls: {type: [array, "null"], items: {$ref: "#/components/schemas/ChatToolCallDelta"}, description: More of the tool calls.}

  - target: $.components.schemas.ChatDelta.properties
    description: Whatever a message can hold also streams.
    update:
      reasoning_content: {type: [string, "null"], description: "More of the model's thinking, where it shows it."}
      audio: {$ref: "#/components/schemas/ChatAudioDelta", description: More of a spoken answer.}
      annotations: {type: array, items: {$ref: "#/components/schemas/ChatAnnotation"}, description: More of the web pages that the text cites.}
      context: {$ref: "#/components/schemas/ChatContext", description: What the data sources contributed.}

  - target: $.components.schemas.ChatToolCallDelta.properties.id
    description: This can be null after the first piece.
    remove: true

  - target: $.components.schemas.ChatToolCallDelta.properties
    description: An update only merges, so the wider type goes in afresh.
    update:
      id: {type: [string, "null"], description: "The call's id, in its first piece."}

  - target: $.components.schemas.ChatFunctionCallDelta.properties.name
    description: This can be null after the first piece.
    remove: true

  - target: $.components.schemas.ChatFunctionCallDelta.properties
    description: An update only merges, so the wider type goes in afresh.
    update:
      name: {type: [string, "null"], description: "The function, in the first piece."}

  - target: $.components.schemas.ContentFilterPrompt.properties
    description: The key is sometimes singular.
    update:
      content_filter_result: {$ref: "#/components/schemas/ContentFilterResults", description: Another spelling of `content_filter_results`.}

  - target: $.components.schemas.ContentFilterPrompt
    description: The index is always sent.
    update:
      required: [prompt_index]

  - target: $.components.schemas.EmbeddingRequest.properties.input
    description: Inputs can be token ids.
    remove: true

  - target: $.components.schemas.EmbeddingRequest.properties
    description: An update only merges, so the wider type goes in afresh.
    update:
      input: {anyOf: [{type: string}, {type: array, items: {type: string}}, {type: array, items: {type: integer}}, {type: array, items: {type: array, items: {type: integer}}}], description: "One input or up to 2,048, as text or token ids: at most 8,192 tokens each and 300,000 in all."}

  - target: $.components.schemas.EmbeddingRequest.properties
    description: Accepted requests carry this.
    update:
      model: {type: string, description: The deployment. Needed where the URL does not name one.}

  - target: $.components.schemas.Embedding.properties.embedding
    description: With `encoding_format` set to `base64`, a vector is a string.
    remove: true

  - target: $.components.schemas.Embedding.properties
    description: An update only merges, so the wider type goes in afresh.
    update:
      embedding: {anyOf: [{type: array, items: {type: number}}, {type: string}], description: "The vector. It travels as numbers, or as little-endian float32 in base64."}

  - target: $.components.schemas.EmbeddingList.properties
    description: Other vendors' models add this.
    update:
      id: {type: string, description: "Identifies the reply, from some other vendors' models."}

  - target: $.components.schemas.EmbeddingUsage.properties
    description: Other vendors' models add this.
    update:
      completion_tokens: {type: integer, description: "Tokens written, from some other vendors' models."}

  - target: $.components.schemas.ModelList
    description: These are always sent.
    update:
      required: [object, data]

  - target: $.components.schemas.Model.required
    description: These are always sent.
    update: [id, object, created_at, status]

  - target: $.components.schemas.ModelCapabilities.properties
    description: Model lists carry these.
    update:
      global_fine_tune: {type: boolean, description: It can be fine-tuned on global capacity.}
      devtier_fine_tune: {type: boolean, description: It can be fine-tuned on the developer tier.}

  - target: $.components.schemas.ErrorReply.properties
    description: A gateway's refusal is flat, with no `error`.
    update:
      statusCode: {type: integer, description: "The HTTP status, in a gateway's refusal."}
      message: {type: string, description: "The reason, in a flat error such as a gateway's refusal."}

  - target: "$.components.schemas.ErrorDetail.properties['code','type','param','details']"
    description: These can be null, and `details` can be text.
    remove: true

  - target: $.components.schemas.ErrorDetail.properties
    description: An update only merges, so the wider types go in afresh.
    update:
      code: {type: [string, "null"], description: "A name for programs to match, such as `DeploymentNotFound`, or a status such as `401`."}
      type: {type: [string, "null"], description: "Its broad class, such as `invalid_request_error`."}
      param: {type: [string, "null"], description: The request field at fault.}
      details: {anyOf: [{type: string}, {type: array, items: {$ref: "#/components/schemas/ErrorDetail"}}], description: "More words, or the faults that make up this one."}

  - target: $.components.schemas.ErrorDetail.properties
    description: Some errors repeat the status, and other vendors' models list each invalid field in `details`.
    update:
      status: {type: integer, description: The HTTP status.}
      loc: {type: array, items: {anyOf: [{type: string}, {type: integer}]}, description: "For an invalid field, its path in the request."}
      msg: {type: string, description: "For an invalid field, what is wrong with it."}
      input: {description: "For an invalid field, the value that was sent."}

  - target: $.components.schemas.ErrorCause.properties
    description: The service spells this key in the singular.
    update:
      content_filter_result: {$ref: "#/components/schemas/ContentFilterResults", description: The verdicts on a blocked prompt.}

  - target: $.components.schemas.ChatCompletion.properties
    description: A completion that is assembled from a stream keeps what only its chunks carry.
    update:
      latency_checkpoint: {$ref: "#/components/schemas/ChatLatency", description: "The service's timings, from a stream."}

  - target: $.components.schemas.ChatChoice.properties
    description: A choice that is assembled from a stream keeps what only its chunks carry.
    update:
      content_filter_offsets: {$ref: "#/components/schemas/ContentFilterOffsets", description: "The text that the asynchronous filter judged last, from a stream."}
      matched_stop: {anyOf: [{type: string}, {type: integer}, {type: "null"}], description: "The stop text or token id that ended it, from some other vendors' models."}
