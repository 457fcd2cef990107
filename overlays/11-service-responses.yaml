overlay: "1.1.0"
info:
  title: What the service really sends and accepts for Responses
  version: "1.0.0"
actions:
  - target: $.components.schemas
    description: The reply to a deletion has a body.
    update:
      ResponseDeletion:
        description: Confirms that a response was removed.
        type: object
        required: [id, object, deleted]
        properties:
          id: {type: string, description: The id that it had.}
          object: {type: string, const: response.deleted}
          deleted: {type: boolean, description: True once it is gone.}

  - target: $.paths['/responses/{response_id}'].delete.responses['200']
    description: The published operation declares no body.
    update:
      content:
        application/json:
          schema: {$ref: "#/components/schemas/ResponseDeletion"}

  - target: $.paths['/responses/{response_id}'].get
    description: A background response can be streamed again from any event.
    update:
      parameters:
        - {name: stream, in: query, description: "Replays a background response's events, then follows it.", schema: {type: boolean}}
        - {name: starting_after, in: query, description: Skips events up to and including this `sequence_number`., schema: {type: integer}}
      responses:
        "200":
          content:
            text/event-stream:
              schema: {$ref: "#/components/schemas/ResponseEvent"}

  - target: $.paths['/responses/{response_id}/input_items'].get
    description: Listed items leave out image URLs and the like unless asked.
    update:
      parameters:
        - {name: "include[]", in: query, description: Optional details to put in the reply., schema: {type: array, items: {$ref: "#/components/schemas/Includable"}}}

  - target: $.components.schemas.ResponseRequest.required[?@ == 'input']
    description: A stored prompt or an earlier response can supply the input.
    remove: true

  - target: $.components.schemas.ResponseRequest
    description: Dated versions take background requests too.
    update:
      properties:
        background: {type: [boolean, "null"], description: Returns at once and works on; poll or stream for the result.}

  - target: $.components.schemas.ReasoningOptions.required[?@ == 'effort']
    description: A request may set any reasoning option alone.
    remove: true

  - target: $.components.schemas.ReasoningOptions
    description: "2025-03-01-preview has this name for `summary`, and some replies still carry it."
    update:
      properties:
        generate_summary: {type: [string, "null"], enum: [concise, detailed, null], description: The former name of `summary`.}

  - target: $.components.schemas.TextOptions
    description: Replies state the verbosity on dated versions too.
    update:
      properties:
        verbosity: {type: [string, "null"], enum: [low, medium, high, null], description: How wordy the answer is.}

  - target: $.components.schemas.JsonSchemaFormat
    description: The service refuses a schema with no name.
    update:
      required: [name]

  - target: $.components.schemas.JsonSchemaFormat.properties.description
    description: A reply echoes a missing description as null.
    remove: true

  - target: $.components.schemas.JsonSchemaFormat.properties
    description: Puts back `description`, with the right type.
    update:
      description:
        type: [string, "null"]
        description: Tells the model what the answer is for.

  - target: $.components.schemas.FunctionTool.required[?@ == 'parameters' || @ == 'strict']
    description: A function needs only a name.
    remove: true

  - target: $.components.schemas.FunctionTool.properties['parameters', 'strict']
    description: Either may be null.
    remove: true

  - target: $.components.schemas.FunctionTool.properties
    description: Puts back `parameters` and `strict`, with the right type.
    update:
      parameters:
        type: [object, "null"]
        description: A JSON Schema for the arguments.
      strict:
        type: [boolean, "null"]
        description: Guarantees arguments that fit the schema.

  - target: $.components.schemas.FileSearchTool.properties.filters
    description: A reply echoes a missing filter as null.
    remove: true

  - target: $.components.schemas.FileSearchTool.properties
    description: Puts back `filters`, with the right type.
    update:
      filters:
        anyOf:
          - {$ref: "#/components/schemas/SearchFilter"}
          - {type: "null"}
        description: Narrows the search by file attributes.

  - target: $.components.schemas.InputImage.required[?@ == 'detail']
    description: The service chooses the detail when the request does not.
    remove: true

  - target: $.components.schemas.InputFile.properties.file_id
    description: A listed file that was sent inline has a null id.
    remove: true

  - target: $.components.schemas.InputFile.properties
    description: Puts back `file_id`, with the right type.
    update:
      file_id:
        type: [string, "null"]
        description: An uploaded document's id.

  - target: $.components.schemas
    description: Parts of a reply that the published document lacks.
    update:
      ResponseContentFilter:
        description: The content filter's verdict on a stretch of the prompt or the answer.
        type: object
        required: [blocked, source_type, content_filter_results, content_filter_offsets]
        properties:
          blocked: {type: boolean, description: Whether the filter stopped it.}
          source_type: {type: string, description: "What was checked: `prompt` or `completion`."}
          content_filter_results: {$ref: "#/components/schemas/ContentFilterResults", description: The verdict in each category.}
          content_filter_offsets: {$ref: "#/components/schemas/ContentFilterOffsets", description: Which stretch was checked.}
          content_filter_raw: {type: [array, "null"], items: {}, description: The filter's unprocessed findings; usually empty.}
      InputTokenDetails:
        description: Shares of the tokens read.
        type: object
        required: [cached_tokens]
        properties:
          cached_tokens: {type: integer, description: Those served from the prompt cache.}
          cache_write_tokens: {type: integer, description: Those added to the prompt cache.}
      SummaryText:
        description: A passage that sums up the model's thinking.
        type: object
        required: [type, text]
        properties:
          type: {type: string, const: summary_text}
          text: {type: string, description: The passage.}
      TokenLogprob:
        description: How likely the model found a token that it wrote.
        type: object
        required: [token, logprob, bytes, top_logprobs]
        properties:
          token: {type: string, description: The token's text.}
          logprob: {type: number, description: The natural logarithm of its probability.}
          bytes: {type: array, items: {type: integer}, description: Its UTF-8 bytes.}
          top_logprobs: {type: array, items: {$ref: "#/components/schemas/CandidateLogprob"}, description: The likeliest tokens for the same place.}
      CandidateLogprob:
        description: A token that the model could have written.
        type: object
        required: [token, logprob]
        properties:
          token: {type: string, description: The token's text.}
          logprob: {type: number, description: The natural logarithm of its probability.}
          bytes: {type: array, items: {type: integer}, description: Its UTF-8 bytes.}
      StreamError:
        description: A fault that an error event carries as an object.
        type: object
        properties:
          type: {type: [string, "null"], description: The family of the fault.}
          code: {type: [string, "null"], description: "The cause, for programs."}
          message: {type: string, description: "The cause, for people."}
          param: {type: [string, "null"], description: "The request field at fault, if any."}

  - target: $.components.schemas.Response
    description: Replies carry these fields, and always have `status` and `text`.
    update:
      required: [store, service_tier, status, text]
      properties:
        background: {type: [boolean, "null"], description: Whether it ran in the background.}
        store: {type: boolean, description: Whether the service keeps it.}
        service_tier: {type: string, description: "The class of capacity that served it, such as `default`."}
        completed_at: {type: [integer, "null"], description: "When it ended, in Unix seconds."}
        content_filters: {type: [array, "null"], items: {$ref: "#/components/schemas/ResponseContentFilter"}, description: The content filter's verdicts on the prompt and the answer.}
        max_tool_calls: {type: [integer, "null"], description: "The cap on built-in tool calls, if any."}
        top_logprobs: {type: [integer, "null"], description: How many candidates are listed for each token.}
        frequency_penalty: {type: number, description: The penalty applied to tokens by how often they had occurred.}
        presence_penalty: {type: number, description: The penalty applied to tokens that had occurred at all.}
        prompt_cache_key: {type: [string, "null"], description: The cache key that the request gave.}
        prompt_cache_retention: {type: [string, "null"], enum: [in_memory, "24h", null], description: How long the prompt stays cached.}
        safety_identifier: {type: [string, "null"], description: The end user that the request named for abuse monitoring.}

  - target: $.components.schemas.Response.properties['usage', 'user']
    description: Both come as null when there is nothing to report.
    remove: true

  - target: $.components.schemas.Response.properties
    description: Puts back `usage` and `user`, with the right type.
    update:
      usage:
        anyOf:
          - {$ref: "#/components/schemas/ResponseUsage"}
          - {type: "null"}
        description: The tokens spent; null until the response ends.
      user:
        type: [string, "null"]
        description: The end user that the request named.

  - target: $.components.schemas.Response.properties.status
    description: A background response waits its turn, and can be cancelled.
    update:
      enum: [queued, cancelled]

  - target: $.components.schemas.ResponseUsage
    description: Usage always reports the prompt cache.
    update:
      required: [input_tokens_details]
      properties:
        input_tokens_details: {$ref: "#/components/schemas/InputTokenDetails", description: Where the tokens read came from.}

  - target: $.components.schemas.ReasoningInput
    description: Reasoning travels as a summary, and in sealed form when asked.
    update:
      required: [summary]
      properties:
        summary: {type: array, items: {$ref: "#/components/schemas/SummaryText"}, description: An account of the thinking; empty unless one was asked for.}
        encrypted_content: {type: [string, "null"], description: "The thinking, sealed, for sending back when nothing is stored."}

  - target: $.components.schemas.OutputTextInput
    description: Text parts carry log probabilities.
    update:
      properties:
        logprobs: {type: array, items: {$ref: "#/components/schemas/TokenLogprob"}, description: "One entry for each token, if `include` asked for them."}

  - target: $.components.schemas.FileCitation
    description: Citations name their file.
    update:
      required: [filename]
      properties:
        filename: {type: string, description: The file's name.}

  - target: $.components.schemas.FileSearchResult
    description: Results name their store.
    update:
      properties:
        vector_store_id: {type: string, description: The store that it was found in.}

  - target: $.components.schemas['FunctionCall', 'ListedMessage', 'ListedFunctionCallOutput']
    description: The service always gives these items a status.
    update:
      required: [status]
      properties:
        status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}

  - target: $.components.schemas.ListedItem
    description: Reasoning that was sent back is listed like any other input.
    update:
      anyOf:
        - {$ref: "#/components/schemas/ReasoningItem"}

  - target: $.components.schemas.InputItemList.properties['first_id', 'last_id']
    description: An empty page has no ids to give.
    remove: true

  - target: $.components.schemas.InputItemList.properties
    description: Puts back `first_id` and `last_id`, with the right type.
    update:
      first_id:
        type: [string, "null"]
        description: The id that opens this page.
      last_id:
        type: [string, "null"]
        description: The id that closes this page; pass it as `after` for the next.

  - target: $.components.schemas[?match(@.properties.type.const, 'response[.].+')]
    description: Events are numbered.
    update:
      required: [sequence_number]
      properties:
        sequence_number: {type: integer, description: The event's place in the stream; resume from it with `starting_after`.}

  - target: $.components.schemas.ErrorEvent.required[?@ == 'code' || @ == 'message' || @ == 'param']
    description: These are absent when the fault is nested under `error`.
    remove: true

  - target: $.components.schemas.ErrorEvent
    description: The service is reported to nest the fault, where the documents have it flat.
    update:
      properties:
        error: {$ref: "#/components/schemas/StreamError", description: "The fault, when it is not in this event's own fields."}
        sequence_number: {type: integer, description: The event's place in the stream.}

  - target: $.components.schemas['OutputTextDeltaEvent', 'OutputTextDoneEvent']
    description: Text events carry log probabilities.
    update:
      properties:
        logprobs: {type: array, items: {$ref: "#/components/schemas/TokenLogprob"}, description: "One entry for each token, if `include` asked for them."}

  - target: $.components.schemas['OutputTextDeltaEvent', 'RefusalDeltaEvent', 'FunctionCallArgumentsDeltaEvent', 'CodeInterpreterCodeDeltaEvent']
    description: Deltas are padded unless the request turns that off.
    update:
      properties:
        obfuscation: {type: string, description: Random padding that hides the size of the delta.}

  - target: $.components.schemas['CodeInterpreterInProgressEvent', 'CodeInterpreterInterpretingEvent', 'CodeInterpreterCompletedEvent'].required[?@ == 'code_interpreter_call']
    description: Sandbox events do not carry the call.
    remove: true

  - target: $.components.schemas['CodeInterpreterInProgressEvent', 'CodeInterpreterInterpretingEvent', 'CodeInterpreterCompletedEvent', 'CodeInterpreterCodeDeltaEvent', 'CodeInterpreterCodeDoneEvent']
    description: Sandbox events name their call by id.
    update:
      required: [item_id]
      properties:
        item_id: {type: string, description: The id of the item concerned.}

  - target: $.components.schemas.CodeInterpreterCall.required[?@ == 'results']
    description: The service does not send `results`.
    remove: true
