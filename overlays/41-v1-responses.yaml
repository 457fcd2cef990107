overlay: "1.1.0"
info:
  title: What v1 adds to Responses
  version: "1.0.0"
actions:
  - target: $.paths['/responses/{response_id}'].get
    description: A resumed stream can go without padding.
    update:
      parameters:
        - {name: include_obfuscation, in: query, description: Pads deltas to hide their size; on unless set to false., schema: {type: boolean}, x-since: v1}

  - target: $.components.schemas
    description: Objects behind the new request and reply fields.
    update:
      PromptTemplate:
        description: A prompt stored on the service.
        type: object
        required: [id]
        properties:
          id: {type: string, description: The template's id.}
          version: {type: [string, "null"], description: Which revision of it.}
          variables: {type: [object, "null"], additionalProperties: {anyOf: [{type: string}, {$ref: "#/components/schemas/InputContent"}]}, description: "Values for its placeholders, by name."}
      ConversationReference:
        description: Names a conversation that the service keeps.
        type: object
        required: [id]
        properties:
          id: {type: string, description: The conversation's id.}
      ResponseStreamOptions:
        description: Settings for a streamed response.
        type: object
        properties:
          include_obfuscation: {type: boolean, description: Pads deltas to hide their size; on unless set to false.}

  - target: $.components.schemas.ResponseRequest
    description: New request fields.
    update:
      properties:
        conversation: {anyOf: [{type: string}, {$ref: "#/components/schemas/ConversationReference"}, {type: "null"}], description: A kept conversation to read from and add to; excludes `previous_response_id`., x-since: v1}
        prompt: {anyOf: [{$ref: "#/components/schemas/PromptTemplate"}, {type: "null"}], description: A stored prompt to fill in and use., x-since: v1}
        max_tool_calls: {type: [integer, "null"], description: "A cap on calls to built-in tools, all counted together.", x-since: v1}
        top_logprobs: {type: [integer, "null"], minimum: 0, maximum: 20, description: How many candidates to list for each token., x-since: v1}
        prompt_cache_key: {type: [string, "null"], description: "Groups requests that begin alike, so that they hit the same cache.", x-since: v1}
        prompt_cache_retention: {type: [string, "null"], enum: [in-memory, "24h", null], description: How long the prompt stays cached., x-since: v1}
        safety_identifier: {type: [string, "null"], description: "A stable, anonymous id for the end user, for abuse monitoring.", x-since: v1}
        stream_options: {anyOf: [{$ref: "#/components/schemas/ResponseStreamOptions"}, {type: "null"}], description: Applies only with `stream`., x-since: v1}

  - target: $.components.schemas.Response
    description: Replies echo the new request fields.
    update:
      properties:
        conversation: {anyOf: [{$ref: "#/components/schemas/ConversationReference"}, {type: "null"}], description: The conversation that it was added to.}
        prompt: {anyOf: [{$ref: "#/components/schemas/PromptTemplate"}, {type: "null"}], description: The stored prompt used.}

  - target: $.components.schemas.Response.properties.instructions
    description: A stored prompt expands to a list of items.
    remove: true

  - target: $.components.schemas.Response.properties
    description: Puts back `instructions`, with the right type.
    update:
      instructions:
        anyOf:
          - {type: string}
          - {type: array, items: {$ref: "#/components/schemas/InputItem"}}
          - {type: "null"}
        description: The guidance that applied to this turn; items, if it came from a stored prompt.

  - target: $.components.schemas.Response.properties.prompt_cache_retention
    description: The v1 documents spell it with a hyphen.
    update:
      enum: [in-memory]

  - target: $.components.schemas.ContentFilterResults
    description: Responses has one more filter category.
    update:
      properties:
        task_adherence: {$ref: "#/components/schemas/ContentFilterDetection", description: An agent's action that strays from what the user asked.}

  - target: $.components.schemas.Includable
    description: More details can be asked for.
    update:
      enum: [code_interpreter_call.outputs, message.output_text.logprobs, reasoning.encrypted_content, web_search_call.action.sources, web_search_call.results]

  - target: $.components.schemas.ReasoningOptions.properties.effort
    description: Newer models have more levels of effort.
    update:
      enum: [none, minimal, xhigh]

  - target: $.components.schemas.ReasoningOptions.properties['summary', 'generate_summary']
    description: The model can choose the length of its summary.
    update:
      enum: [auto]

  - target: $.components.schemas.ComputerTool.properties.environment
    description: A new environment.
    update:
      enum: [linux]

  - target: $.components.schemas.BuiltInToolChoice.properties.type
    description: The new built-in tools can be forced.
    update:
      enum: [web_search_preview, web_search_preview_2025_03_11, code_interpreter, image_generation, shell, apply_patch]

  - target: $.components.schemas.ComparisonFilter.properties.value
    description: The operand may be a list.
    remove: true

  - target: $.components.schemas.ComparisonFilter.properties
    description: Puts back `value`, with the right type.
    update:
      value:
        anyOf:
          - {type: string}
          - {type: number}
          - {type: boolean}
          - {type: array, items: {anyOf: [{type: string}, {type: number}]}}
        description: The operand.

  - target: $.components.schemas
    description: File search can blend two kinds of match.
    update:
      HybridSearchWeights:
        description: How a file search balances meaning against wording.
        type: object
        required: [embedding_weight, text_weight]
        properties:
          embedding_weight: {type: number, description: The weight of closeness in meaning.}
          text_weight: {type: number, description: The weight of shared keywords.}

  - target: $.components.schemas.RankingOptions
    description: File search takes the weights of that blend.
    update:
      properties:
        hybrid_search: {$ref: "#/components/schemas/HybridSearchWeights", description: The balance of semantic and keyword matching., x-since: v1}

  - target: $.components.schemas.InputFile
    description: A document can be given by address.
    update:
      properties:
        file_url: {type: string, description: Where the service can download it., x-since: v1}

  - target: $.components.schemas.FunctionCallOutput.properties.output
    description: A function may return pictures and documents.
    remove: true

  - target: $.components.schemas.FunctionCallOutput.properties
    description: Puts back `output`, with the right type.
    update:
      output:
        anyOf:
          - {type: string}
          - {type: array, items: {$ref: "#/components/schemas/InputContent"}}
        description: The result, as text or as parts, for the model to read.

  - target: $.components.schemas.SafetyCheck.required[?@ == 'code' || @ == 'message']
    description: A warning is acknowledged by its id alone.
    remove: true

  - target: $.components.schemas.SafetyCheck.properties['code', 'message']
    description: Either may be null.
    remove: true

  - target: $.components.schemas.SafetyCheck.properties
    description: Puts back `code` and `message`, with the right type.
    update:
      code:
        type: [string, "null"]
        description: The kind of risk.
      message:
        type: [string, "null"]
        description: The risk, for people.

  - target: $.components.schemas.StreamedPart
    description: Thinking is streamed as a content part.
    update:
      anyOf:
        - {$ref: "#/components/schemas/ReasoningText"}

  - target: $.components.schemas
    description: Sound as content, which the November 2025 document describes.
    update:
      InputAudio:
        description: Sound for the model to hear.
        x-since: v1
        type: object
        required: [type, data, format]
        properties:
          type: {type: string, const: input_audio}
          data: {type: string, description: "The recording, in base64."}
          format: {type: string, enum: [mp3, wav], description: How it is encoded.}
      OutputAudio:
        description: Speech from the model.
        x-since: v1
        type: object
        required: [type, data, transcript]
        properties:
          type: {type: string, const: output_audio}
          data: {type: string, description: "The sound, in base64."}
          transcript: {type: string, description: The words spoken.}

  - target: $.components.schemas.InputContent
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/InputAudio"}

  - target: $.components.schemas['MessagePart', 'OutputContent', 'StreamedPart']
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/OutputAudio"}

  - target: $.components.schemas
    description: New ways to choose a tool.
    update:
      AllowedToolsChoice:
        description: Limits the model to some of the request's tools.
        x-since: v1
        type: object
        required: [type, mode, tools]
        properties:
          type: {type: string, const: allowed_tools}
          mode: {type: string, enum: [auto, required], description: Whether it must call one of them.}
          tools: {type: array, items: {type: object}, description: "The permitted tools, each by `type` and by name or label."}
      McpToolChoice:
        description: Makes the model use one MCP server.
        x-since: v1
        type: object
        required: [type, server_label]
        properties:
          type: {type: string, const: mcp}
          server_label: {type: string, description: The label that the request gave the MCP server.}
          name: {type: [string, "null"], description: "One of that server's tools, to narrow it further."}
      CustomToolChoice:
        description: Makes the model call one custom tool.
        x-since: v1
        type: object
        required: [type, name]
        properties:
          type: {type: string, const: custom}
          name: {type: string, description: Which tool.}

  - target: $.components.schemas.ToolChoice
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/AllowedToolsChoice"}
        - {$ref: "#/components/schemas/McpToolChoice"}
        - {$ref: "#/components/schemas/CustomToolChoice"}

  - target: $.components.schemas
    description: Web search.
    update:
      WebSearchTool:
        description: Lets the model search the web.
        x-since: v1
        type: object
        required: [type]
        properties:
          type: {type: string, const: web_search}
          filters: {anyOf: [{$ref: "#/components/schemas/WebSearchFilters"}, {type: "null"}], description: Narrows where it looks.}
          user_location: {anyOf: [{$ref: "#/components/schemas/UserLocation"}, {type: "null"}], description: Favours results from near the user.}
          search_context_size: {$ref: "#/components/schemas/SearchContextSize", description: How much of what is found the model reads.}
      WebSearchPreviewTool:
        description: The earlier form of web search, which has no filters.
        x-since: v1
        type: object
        required: [type]
        properties:
          type: {type: string, const: web_search_preview}
          user_location: {anyOf: [{$ref: "#/components/schemas/UserLocation"}, {type: "null"}], description: Favours results from near the user.}
          search_context_size: {$ref: "#/components/schemas/SearchContextSize", description: How much of what is found the model reads.}
      SearchContextSize:
        description: How much of a web search's findings the model reads.
        type: string
        enum: [low, medium, high]
      WebSearchFilters:
        description: Limits on a web search.
        type: object
        properties:
          allowed_domains: {type: [array, "null"], items: {type: string}, description: "The only sites to use, with their subdomains."}
      UserLocation:
        description: Roughly where the user is.
        type: object
        properties:
          type: {type: string, const: approximate}
          country: {type: [string, "null"], description: "An ISO 3166 code, such as `GB`."}
          region: {type: [string, "null"], description: "A state or province, in words."}
          city: {type: [string, "null"], description: "A town, in words."}
          timezone: {type: [string, "null"], description: "An IANA name, such as `Europe/London`."}
      WebSearchCall:
        description: A step that the model took on the web.
        x-since: v1
        type: object
        required: [type, id, status, action]
        properties:
          type: {type: string, const: web_search_call}
          id: {type: string, description: The item's id.}
          status: {type: string, enum: [in_progress, searching, completed, failed], description: How far the item has got.}
          action: {$ref: "#/components/schemas/WebAction", description: "What it did, once that is known."}
      WebAction:
        description: A search, a visit, or a look within a page.
        anyOf:
          - {$ref: "#/components/schemas/SearchAction"}
          - {$ref: "#/components/schemas/OpenPageAction"}
          - {$ref: "#/components/schemas/FindInPageAction"}
      SearchAction:
        description: A query to a search engine.
        x-since: v1
        type: object
        required: [type, query]
        properties:
          type: {type: string, const: search}
          query: {type: string, description: What was asked.}
          queries: {type: array, items: {type: string}, description: "Everything that was asked, where there were several queries."}
          sources: {type: array, items: {$ref: "#/components/schemas/SearchSource"}, description: "What was consulted, if `include` asked for that."}
      SearchSource:
        description: Something that a web search consulted.
        anyOf:
          - {$ref: "#/components/schemas/UrlSource"}
      UrlSource:
        description: A page that a web search consulted.
        x-since: v1
        type: object
        required: [type, url]
        properties:
          type: {type: string, const: url}
          url: {type: string, description: The page's address.}
      OpenPageAction:
        description: A visit to a page.
        x-since: v1
        type: object
        required: [type, url]
        properties:
          type: {type: string, const: open_page}
          url: {type: string, description: The page's address.}
      FindInPageAction:
        description: A look for text within a page.
        x-since: v1
        type: object
        required: [type, url, pattern]
        properties:
          type: {type: string, const: find_in_page}
          url: {type: string, description: The page's address.}
          pattern: {type: string, description: The text sought.}

  - target: $.components.schemas.Tool
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/WebSearchTool"}
        - {$ref: "#/components/schemas/WebSearchPreviewTool"}

  - target: $.components.schemas
    description: The code interpreter.
    update:
      CodeInterpreterTool:
        description: Lets the model run Python in a sandbox.
        x-since: v1
        type: object
        required: [type, container]
        properties:
          type: {type: string, const: code_interpreter}
          container: {anyOf: [{type: string}, {$ref: "#/components/schemas/AutoContainer"}], description: "An existing sandbox's id, or settings for a new one."}
      AutoContainer:
        description: A sandbox that the service sets up as needed.
        x-since: v1
        type: object
        required: [type]
        properties:
          type: {type: string, const: auto}
          file_ids: {type: array, items: {type: string}, maxItems: 50, description: Uploaded files to place in it.}
          memory_limit: {type: [string, "null"], enum: ["1g", "4g", "16g", "64g", null], description: How much memory it has.}
      CodeOutput:
        description: Text or a picture that sandboxed code produced.
        anyOf:
          - {$ref: "#/components/schemas/CodeLogs"}
          - {$ref: "#/components/schemas/CodeImage"}
      CodeImage:
        description: A picture that sandboxed code drew.
        x-since: v1
        type: object
        required: [type, url]
        properties:
          type: {type: string, const: image}
          url: {type: string, description: "Its address, often a `data:` URL."}
      ContainerFileCitation:
        description: Points to a file in a sandbox.
        x-since: v1
        type: object
        required: [type, container_id, file_id, filename, start_index, end_index]
        properties:
          type: {type: string, const: container_file_citation}
          container_id: {type: string, description: Which sandbox.}
          file_id: {type: string, description: Which file.}
          filename: {type: string, description: The file's name.}
          start_index: {type: integer, description: The offset in the text where the citation starts.}
          end_index: {type: integer, description: The offset where it ends.}

  - target: $.components.schemas.Tool
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/CodeInterpreterTool"}

  - target: $.components.schemas.Annotation
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/ContainerFileCitation"}

  - target: $.components.schemas.CodeInterpreterCall
    description: A sandbox call is now an item, with its sandbox and outputs.
    update:
      required: [container_id]
      properties:
        container_id: {type: string, description: The sandbox that ran it.}
        outputs: {type: [array, "null"], items: {$ref: "#/components/schemas/CodeOutput"}, description: "What it produced, if `include` asked for that."}

  - target: $.components.schemas.CodeInterpreterCall
    description: Only v1 documents a sandbox call as an item.
    update:
      x-since: v1

  - target: $.components.schemas.CodeInterpreterCall.properties.code
    description: The source may be withheld.
    remove: true

  - target: $.components.schemas.CodeInterpreterCall.properties
    description: Puts back `code`, with the right type.
    update:
      code:
        type: [string, "null"]
        description: The source that ran.

  - target: $.components.schemas.CodeInterpreterCall.properties.status
    description: A sandbox call can end badly.
    update:
      enum: [incomplete, failed]

  - target: $.components.schemas
    description: Image generation.
    update:
      ImageGenerationTool:
        description: Lets the model draw and edit pictures.
        x-since: v1
        type: object
        required: [type]
        properties:
          type: {type: string, const: image_generation}
          model: {type: string, description: The image model that draws.}
          size: {type: string, enum: ["1024x1024", "1024x1536", "1536x1024", auto], description: "Width by height, in pixels."}
          quality: {type: string, enum: [low, medium, high, auto], description: Higher is slower and costs more.}
          background: {type: string, enum: [transparent, opaque, auto], description: Whether the backdrop is see-through.}
          output_format: {type: string, enum: [png, webp, jpeg], description: The picture's file type.}
          output_compression: {type: integer, minimum: 0, maximum: 100, description: The compression setting for JPEG and WebP.}
          moderation: {type: string, enum: [auto, low], description: How strictly pictures are screened.}
          input_fidelity: {type: [string, "null"], enum: [high, low, null], description: How faithfully an edit keeps the original's features.}
          input_image_mask: {$ref: "#/components/schemas/ImageMask", description: Confines an edit to part of the picture.}
          partial_images: {type: integer, minimum: 0, maximum: 3, description: How many drafts a stream shows on the way.}
      ImageMask:
        description: A picture that marks the area to repaint.
        type: object
        properties:
          image_url: {type: string, description: "The mask, as a `data:` URL."}
          file_id: {type: string, description: An uploaded mask's id.}
      ImageGenerationCall:
        description: A picture that the model drew.
        x-since: v1
        type: object
        required: [type, id, status, result]
        properties:
          type: {type: string, const: image_generation_call}
          id: {type: string, description: The item's id.}
          status: {type: string, enum: [in_progress, generating, completed, failed], description: How far the item has got.}
          result: {type: [string, "null"], description: "The picture, in base64, once it is drawn."}

  - target: $.components.schemas.Tool
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/ImageGenerationTool"}

  - target: $.components.schemas
    description: Tools on remote MCP servers.
    update:
      McpTool:
        description: Lets the model use the tools of an MCP server.
        x-since: v1
        type: object
        required: [type, server_label]
        properties:
          type: {type: string, const: mcp}
          server_label: {type: string, description: "Your name for the server, repeated in its calls."}
          server_url: {type: string, description: The server's address; give this or `connector_id`.}
          connector_id: {type: string, enum: [connector_dropbox, connector_gmail, connector_googlecalendar, connector_googledrive, connector_microsoftteams, connector_outlookcalendar, connector_outlookemail, connector_sharepoint], description: A ready-made server for a well-known product.}
          server_description: {type: string, description: Tells the model what the server is for.}
          authorization: {type: string, description: An OAuth access token for the server.}
          headers: {type: [object, "null"], additionalProperties: {type: string}, description: Sent to the server with each call.}
          allowed_tools: {anyOf: [{type: array, items: {type: string}}, {$ref: "#/components/schemas/McpToolFilter"}, {type: "null"}], description: The only tools that the model may see.}
          require_approval: {anyOf: [{type: string, enum: [always, never]}, {$ref: "#/components/schemas/McpApprovalRules"}, {type: "null"}], description: Which calls wait for your consent.}
      McpToolFilter:
        description: Picks out some of a server's tools.
        type: object
        properties:
          tool_names: {type: array, items: {type: string}, description: Picks by name.}
          read_only: {type: boolean, description: Picks by whether the server marks a tool as changing nothing.}
      McpApprovalRules:
        description: Consent, set tool by tool.
        type: object
        properties:
          always: {$ref: "#/components/schemas/McpToolFilter", description: Tools that wait for it.}
          never: {$ref: "#/components/schemas/McpToolFilter", description: Tools that run without it.}
      McpListTools:
        description: What an MCP server said that it offers.
        x-since: v1
        type: object
        required: [type, id, server_label, tools]
        properties:
          type: {type: string, const: mcp_list_tools}
          id: {type: string, description: The item's id.}
          server_label: {type: string, description: The label that the request gave the MCP server.}
          tools: {type: array, items: {$ref: "#/components/schemas/McpToolDefinition"}, description: The tools offered.}
          error: {type: [string, "null"], description: "Why the listing failed, if it did."}
      McpToolDefinition:
        description: A tool as its MCP server describes it.
        type: object
        required: [name, input_schema]
        properties:
          name: {type: string, description: What it is called by.}
          description: {type: [string, "null"], description: What the server says it does.}
          input_schema: {type: object, description: A JSON Schema for the arguments.}
          annotations: {type: [object, "null"], description: The server's hints about its behaviour.}
      McpCall:
        description: A call that the service made to an MCP server.
        x-since: v1
        type: object
        required: [type, id, server_label, name, arguments]
        properties:
          type: {type: string, const: mcp_call}
          id: {type: string, description: The item's id.}
          server_label: {type: string, description: The label that the request gave the MCP server.}
          name: {type: string, description: Which tool.}
          arguments: {type: string, description: "The arguments, as JSON text."}
          output: {type: [string, "null"], description: What the tool returned.}
          error: {type: [string, "null"], description: "Why the call failed, if it did."}
          status: {type: string, enum: [in_progress, calling, completed, incomplete, failed], description: How far the item has got.}
          approval_request_id: {type: [string, "null"], description: The request for consent that preceded it.}
      McpApprovalRequest:
        description: The model asking your consent to an MCP call.
        x-since: v1
        type: object
        required: [type, id, server_label, name, arguments]
        properties:
          type: {type: string, const: mcp_approval_request}
          id: {type: string, description: The id to answer it by.}
          server_label: {type: string, description: The label that the request gave the MCP server.}
          name: {type: string, description: Which tool.}
          arguments: {type: string, description: "The arguments, as JSON text."}
      McpApprovalResponse:
        description: Your answer to a request for consent.
        x-since: v1
        type: object
        required: [type, approval_request_id, approve]
        properties:
          type: {type: string, const: mcp_approval_response}
          id: {type: string, description: The item's id.}
          approval_request_id: {type: string, description: The request being answered.}
          approve: {type: boolean, description: True lets the call go ahead.}
          reason: {type: [string, "null"], description: Why you decided so.}
      ListedMcpApprovalResponse:
        description: A stored answer to a request for consent.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/McpApprovalResponse"}]
        required: [type, id]
        properties:
          type: {type: string, const: mcp_approval_response}
          id: {type: string, description: The item's id.}

  - target: $.components.schemas.Tool
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/McpTool"}

  - target: $.components.schemas
    description: Custom tools, which take free text where a function takes JSON.
    update:
      CustomTool:
        description: A tool of yours whose input is free text.
        x-since: v1
        type: object
        required: [type, name]
        properties:
          type: {type: string, const: custom}
          name: {type: string, description: What the model calls it by.}
          description: {type: string, description: Tells the model when the tool is useful.}
          format: {$ref: "#/components/schemas/CustomToolFormat", description: What the input must look like.}
      CustomToolFormat:
        description: Any text, or text that fits a grammar.
        anyOf:
          - {$ref: "#/components/schemas/PlainTextFormat"}
          - {$ref: "#/components/schemas/GrammarFormat"}
      GrammarFormat:
        description: Text that fits a grammar.
        x-since: v1
        type: object
        required: [type, syntax, definition]
        properties:
          type: {type: string, const: grammar}
          syntax: {type: string, enum: [lark, regex], description: The notation of `definition`.}
          definition: {type: string, description: The grammar's source.}
      CustomToolCall:
        description: The model asking you to run a custom tool.
        x-since: v1
        type: object
        required: [type, call_id, name, input]
        properties:
          type: {type: string, const: custom_tool_call}
          id: {type: string, description: The item's id.}
          call_id: {type: string, description: Pairs a call with its output.}
          name: {type: string, description: Which tool.}
          input: {type: string, description: The text to give it.}

  - target: $.components.schemas.Tool
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/CustomTool"}

  - target: $.components.schemas
    description: Shell commands, which the caller runs.
    update:
      ShellTool:
        description: Lets the model ask you to run command lines.
        x-since: v1
        type: object
        required: [type]
        properties:
          type: {type: string, const: shell}
      ShellCall:
        description: The model asking you to run command lines.
        x-since: v1
        type: object
        required: [type, id, call_id, action, status]
        properties:
          type: {type: string, const: shell_call}
          id: {type: string, description: The item's id.}
          call_id: {type: string, description: Pairs a call with its output.}
          action: {$ref: "#/components/schemas/ShellAction", description: What to run.}
          status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}
          created_by: {type: string, description: Who or what produced the item.}
      ShellAction:
        description: Command lines and their limits.
        type: object
        required: [commands]
        properties:
          commands: {type: array, items: {type: string}, description: "The lines, in the order to run them."}
          timeout_ms: {type: [integer, "null"], description: "How long to allow, in milliseconds."}
          max_output_length: {type: [integer, "null"], description: How many characters of output to send back.}
      ShellCallOutput:
        description: What came of a shell call.
        x-since: v1
        type: object
        required: [type, call_id, output]
        properties:
          type: {type: string, const: shell_call_output}
          id: {type: string, description: The item's id.}
          call_id: {type: string, description: Pairs a call with its output.}
          output: {type: array, items: {$ref: "#/components/schemas/ShellResult"}, description: One entry for each command.}
          max_output_length: {type: [integer, "null"], description: "The limit that the call set, repeated."}
          created_by: {type: string, description: Who or what produced the item.}
      ListedShellCallOutput:
        description: A stored result of a shell call.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ShellCallOutput"}]
        required: [type, id]
        properties:
          type: {type: string, const: shell_call_output}
          id: {type: string, description: The item's id.}
      ShellResult:
        description: What came of one command.
        type: object
        required: [stdout, stderr, outcome]
        properties:
          stdout: {type: string, description: Its standard output.}
          stderr: {type: string, description: Its standard error.}
          outcome: {$ref: "#/components/schemas/ShellOutcome", description: How it ended.}
          created_by: {type: string, description: Who or what produced the item.}
      ShellOutcome:
        description: How a command ended.
        anyOf:
          - {$ref: "#/components/schemas/ShellExit"}
          - {$ref: "#/components/schemas/ShellTimeout"}
      ShellExit:
        description: The command ran to its end.
        x-since: v1
        type: object
        required: [type, exit_code]
        properties:
          type: {type: string, const: exit}
          exit_code: {type: integer, description: Its exit status.}
      ShellTimeout:
        description: The command ran out of time.
        x-since: v1
        type: object
        required: [type]
        properties:
          type: {type: string, const: timeout}
      LocalShellTool:
        description: The earlier shell tool, which runs one program a call.
        x-since: v1
        type: object
        required: [type]
        properties:
          type: {type: string, const: local_shell}
      LocalShellCall:
        description: The model asking you to run one program.
        x-since: v1
        type: object
        required: [type, id, call_id, action, status]
        properties:
          type: {type: string, const: local_shell_call}
          id: {type: string, description: The item's id.}
          call_id: {type: string, description: Pairs a call with its output.}
          action: {$ref: "#/components/schemas/LocalShellAction", description: What to run.}
          status: {$ref: "#/components/schemas/ItemStatus", description: How far the item has got.}
      LocalShellAction:
        description: A program and the setting to run it in.
        x-since: v1
        type: object
        required: [type, command, env]
        properties:
          type: {type: string, const: exec}
          command: {type: array, items: {type: string}, description: "The program, then its arguments."}
          env: {type: object, additionalProperties: {type: string}, description: Environment variables to give it.}
          working_directory: {type: [string, "null"], description: Where to run it.}
          user: {type: [string, "null"], description: The account to run it as.}
          timeout_ms: {type: [integer, "null"], description: "How long to allow, in milliseconds."}
      LocalShellCallOutput:
        description: What came of a local shell call.
        x-since: v1
        type: object
        required: [type, id, output]
        properties:
          type: {type: string, const: local_shell_call_output}
          id: {type: string, description: The `call_id` of the call being answered.}
          output: {type: string, description: "The result, as JSON text."}
          status: {anyOf: [{$ref: "#/components/schemas/ItemStatus"}, {type: "null"}], description: How far the item has got.}

  - target: $.components.schemas.Tool
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/ShellTool"}
        - {$ref: "#/components/schemas/LocalShellTool"}

  - target: $.components.schemas
    description: File edits, which the caller applies.
    update:
      ApplyPatchTool:
        description: Lets the model ask you to change files.
        x-since: v1
        type: object
        required: [type]
        properties:
          type: {type: string, const: apply_patch}
      ApplyPatchCall:
        description: The model asking you to change one file.
        x-since: v1
        type: object
        required: [type, id, call_id, operation, status]
        properties:
          type: {type: string, const: apply_patch_call}
          id: {type: string, description: The item's id.}
          call_id: {type: string, description: Pairs a call with its output.}
          operation: {$ref: "#/components/schemas/PatchOperation", description: The change.}
          status: {type: string, enum: [in_progress, completed], description: How far the item has got.}
          created_by: {type: string, description: Who or what produced the item.}
      PatchOperation:
        description: A change to one file.
        anyOf:
          - {$ref: "#/components/schemas/CreateFileOperation"}
          - {$ref: "#/components/schemas/UpdateFileOperation"}
          - {$ref: "#/components/schemas/DeleteFileOperation"}
      CreateFileOperation:
        description: Make a file.
        x-since: v1
        type: object
        required: [type, path, diff]
        properties:
          type: {type: string, const: create_file}
          path: {type: string, description: Where to put it.}
          diff: {type: string, description: "Its content, as added lines."}
      UpdateFileOperation:
        description: Edit a file.
        x-since: v1
        type: object
        required: [type, path, diff]
        properties:
          type: {type: string, const: update_file}
          path: {type: string, description: Which file.}
          diff: {type: string, description: The lines to add and take out.}
      DeleteFileOperation:
        description: Remove a file.
        x-since: v1
        type: object
        required: [type, path]
        properties:
          type: {type: string, const: delete_file}
          path: {type: string, description: Which file.}
      ApplyPatchCallOutput:
        description: What came of a file change.
        x-since: v1
        type: object
        required: [type, call_id, status]
        properties:
          type: {type: string, const: apply_patch_call_output}
          id: {type: string, description: The item's id.}
          call_id: {type: string, description: Pairs a call with its output.}
          status: {type: string, enum: [completed, failed], description: Whether you could apply it.}
          output: {type: [string, "null"], description: "Anything that the model should know, such as an error."}
          created_by: {type: string, description: Who or what produced the item.}
      ListedApplyPatchCallOutput:
        description: A stored result of a file change.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ApplyPatchCallOutput"}]
        required: [type, id]
        properties:
          type: {type: string, const: apply_patch_call_output}
          id: {type: string, description: The item's id.}

  - target: $.components.schemas.Tool
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/ApplyPatchTool"}

  - target: $.components.schemas
    description: Long conversations can be compacted.
    update:
      CompactionItem:
        description: Earlier turns, condensed and sealed; send it in their place.
        x-since: v1
        type: object
        required: [type, id, encrypted_content]
        properties:
          type: {type: string, const: compaction}
          id: {type: string, description: The item's id.}
          encrypted_content: {type: string, description: "The condensed turns, which only the service can read."}
          created_by: {type: string, description: Who or what produced the item.}

  - target: $.components.schemas['InputItem', 'OutputItem', 'ListedItem']
    description: Whatever the model produces can be sent back, and is then listed.
    update:
      anyOf:
        - {$ref: "#/components/schemas/WebSearchCall"}
        - {$ref: "#/components/schemas/CodeInterpreterCall"}
        - {$ref: "#/components/schemas/ImageGenerationCall"}
        - {$ref: "#/components/schemas/McpListTools"}
        - {$ref: "#/components/schemas/McpCall"}
        - {$ref: "#/components/schemas/McpApprovalRequest"}
        - {$ref: "#/components/schemas/CustomToolCall"}
        - {$ref: "#/components/schemas/ShellCall"}
        - {$ref: "#/components/schemas/LocalShellCall"}
        - {$ref: "#/components/schemas/LocalShellCallOutput"}
        - {$ref: "#/components/schemas/ApplyPatchCall"}
        - {$ref: "#/components/schemas/CompactionItem"}

  - target: $.components.schemas.InputItem
    description: The caller answers the new calls.
    update:
      anyOf:
        - {$ref: "#/components/schemas/McpApprovalResponse"}
        - {$ref: "#/components/schemas/ShellCallOutput"}
        - {$ref: "#/components/schemas/ApplyPatchCallOutput"}

  - target: $.components.schemas['OutputItem', 'ListedItem']
    description: Those answers come back with an id.
    update:
      anyOf:
        - {$ref: "#/components/schemas/ListedMcpApprovalResponse"}
        - {$ref: "#/components/schemas/ListedShellCallOutput"}
        - {$ref: "#/components/schemas/ListedApplyPatchCallOutput"}

  - target: $.components.schemas.OutputItem
    description: The November 2025 document allows any stored item in the output.
    update:
      anyOf:
        - {$ref: "#/components/schemas/ListedFunctionCallOutput"}
        - {$ref: "#/components/schemas/ListedComputerCallOutput"}

  - target: $.components.schemas.FunctionCallArgumentsDoneEvent
    description: The event may name its function.
    update:
      properties:
        name: {type: string, description: Which function.}

  - target: $.components.schemas
    description: Events for background mode, reasoning and the new tools.
    update:
      SummaryPosition:
        description: The summary passage that an event is about.
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [summary_index]
        properties:
          summary_index: {type: integer, description: The passage's place in the item's summary.}
      ResponseQueuedEvent:
        description: A background response is waiting its turn.
        x-since: v1
        type: object
        required: [type, response]
        properties:
          type: {type: string, const: response.queued}
          response: {$ref: "#/components/schemas/Response", description: The response as it now stands.}
      ReasoningSummaryPartAddedEvent:
        description: A passage of the reasoning summary has begun.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/SummaryPosition"}]
        required: [type, part]
        properties:
          type: {type: string, const: response.reasoning_summary_part.added}
          part: {$ref: "#/components/schemas/SummaryText", description: "The passage so far, often empty."}
      ReasoningSummaryPartDoneEvent:
        description: A passage of the reasoning summary is finished.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/SummaryPosition"}]
        required: [type, part]
        properties:
          type: {type: string, const: response.reasoning_summary_part.done}
          part: {$ref: "#/components/schemas/SummaryText", description: The whole passage.}
      ReasoningSummaryTextDeltaEvent:
        description: More of the reasoning summary.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/SummaryPosition"}]
        required: [type, delta]
        properties:
          type: {type: string, const: response.reasoning_summary_text.delta}
          delta: {type: string, description: The text to append.}
          obfuscation: {type: string, description: Random padding that hides the size of the delta.}
      ReasoningSummaryTextDoneEvent:
        description: A summary passage's text is finished.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/SummaryPosition"}]
        required: [type, text]
        properties:
          type: {type: string, const: response.reasoning_summary_text.done}
          text: {type: string, description: All of its text.}
      ReasoningTextDeltaEvent:
        description: More of the model's thinking.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/PartPosition"}]
        required: [type, delta]
        properties:
          type: {type: string, const: response.reasoning_text.delta}
          delta: {type: string, description: The text to append.}
      ReasoningTextDoneEvent:
        description: A passage of thinking is finished.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/PartPosition"}]
        required: [type, text]
        properties:
          type: {type: string, const: response.reasoning_text.done}
          text: {type: string, description: All of its text.}
      ReasoningDeltaEvent:
        description: The November 2025 form of `response.reasoning_text.delta`.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/PartPosition"}]
        required: [type, delta]
        properties:
          type: {type: string, const: response.reasoning.delta}
          delta: {description: What to append.}
          obfuscation: {type: string, description: Random padding that hides the size of the delta.}
      ReasoningDoneEvent:
        description: The November 2025 form of `response.reasoning_text.done`.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/PartPosition"}]
        required: [type, text]
        properties:
          type: {type: string, const: response.reasoning.done}
          text: {type: string, description: All of the passage.}
      ReasoningSummaryDeltaEvent:
        description: The November 2025 form of `response.reasoning_summary_text.delta`.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/SummaryPosition"}]
        required: [type, delta]
        properties:
          type: {type: string, const: response.reasoning_summary.delta}
          delta: {description: What to append.}
          obfuscation: {type: string, description: Random padding that hides the size of the delta.}
      ReasoningSummaryDoneEvent:
        description: The November 2025 form of `response.reasoning_summary_text.done`.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/SummaryPosition"}]
        required: [type, text]
        properties:
          type: {type: string, const: response.reasoning_summary.done}
          text: {type: string, description: All of the passage.}
      WebSearchInProgressEvent:
        description: A web search has begun.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.web_search_call.in_progress}
      WebSearchSearchingEvent:
        description: A web search is out on the web.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.web_search_call.searching}
      WebSearchCompletedEvent:
        description: A web search has ended.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.web_search_call.completed}
      ImageGenerationInProgressEvent:
        description: A call for a picture has begun.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.image_generation_call.in_progress}
      ImageGenerationGeneratingEvent:
        description: The picture is being drawn.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.image_generation_call.generating}
      ImageGenerationPartialImageEvent:
        description: A draft of the picture.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type, partial_image_index, partial_image_b64]
        properties:
          type: {type: string, const: response.image_generation_call.partial_image}
          partial_image_index: {type: integer, description: "Which draft, counting from 0."}
          partial_image_b64: {type: string, description: "The draft, in base64."}
      ImageGenerationCompletedEvent:
        description: The picture is drawn.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.image_generation_call.completed}
      McpListToolsInProgressEvent:
        description: An MCP server is being asked for its tools.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.mcp_list_tools.in_progress}
      McpListToolsCompletedEvent:
        description: An MCP server has listed its tools.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.mcp_list_tools.completed}
      McpListToolsFailedEvent:
        description: An MCP server's tools could not be listed.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.mcp_list_tools.failed}
      McpCallInProgressEvent:
        description: An MCP call has begun.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.mcp_call.in_progress}
      McpCallArgumentsDeltaEvent:
        description: More of an MCP call's arguments.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type, delta]
        properties:
          type: {type: string, const: response.mcp_call_arguments.delta}
          delta: {type: string, description: The JSON text to append.}
          obfuscation: {type: string, description: Random padding that hides the size of the delta.}
      McpCallArgumentsDoneEvent:
        description: An MCP call's arguments are finished.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type, arguments]
        properties:
          type: {type: string, const: response.mcp_call_arguments.done}
          arguments: {type: string, description: "The arguments, as JSON text."}
      McpCallCompletedEvent:
        description: An MCP call has returned.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.mcp_call.completed}
      McpCallFailedEvent:
        description: An MCP call ended in an error.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type]
        properties:
          type: {type: string, const: response.mcp_call.failed}
      CustomToolCallInputDeltaEvent:
        description: More of a custom tool's input.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type, delta]
        properties:
          type: {type: string, const: response.custom_tool_call_input.delta}
          delta: {type: string, description: The text to append.}
      CustomToolCallInputDoneEvent:
        description: A custom tool's input is finished.
        x-since: v1
        type: object
        allOf: [{$ref: "#/components/schemas/ItemPosition"}]
        required: [type, input]
        properties:
          type: {type: string, const: response.custom_tool_call_input.done}
          input: {type: string, description: All of the input.}

  - target: $.components.schemas.ResponseEvent
    description: Makes the new variants reachable.
    update:
      anyOf:
        - {$ref: "#/components/schemas/ResponseQueuedEvent"}
        - {$ref: "#/components/schemas/ReasoningSummaryPartAddedEvent"}
        - {$ref: "#/components/schemas/ReasoningSummaryPartDoneEvent"}
        - {$ref: "#/components/schemas/ReasoningSummaryTextDeltaEvent"}
        - {$ref: "#/components/schemas/ReasoningSummaryTextDoneEvent"}
        - {$ref: "#/components/schemas/ReasoningTextDeltaEvent"}
        - {$ref: "#/components/schemas/ReasoningTextDoneEvent"}
        - {$ref: "#/components/schemas/ReasoningDeltaEvent"}
        - {$ref: "#/components/schemas/ReasoningDoneEvent"}
        - {$ref: "#/components/schemas/ReasoningSummaryDeltaEvent"}
        - {$ref: "#/components/schemas/ReasoningSummaryDoneEvent"}
        - {$ref: "#/components/schemas/WebSearchInProgressEvent"}
        - {$ref: "#/components/schemas/WebSearchSearchingEvent"}
        - {$ref: "#/components/schemas/WebSearchCompletedEvent"}
        - {$ref: "#/components/schemas/ImageGenerationInProgressEvent"}
        - {$ref: "#/components/schemas/ImageGenerationGeneratingEvent"}
        - {$ref: "#/components/schemas/ImageGenerationPartialImageEvent"}
        - {$ref: "#/components/schemas/ImageGenerationCompletedEvent"}
        - {$ref: "#/components/schemas/McpListToolsInProgressEvent"}
        - {$ref: "#/components/schemas/McpListToolsCompletedEvent"}
        - {$ref: "#/components/schemas/McpListToolsFailedEvent"}
        - {$ref: "#/components/schemas/McpCallInProgressEvent"}
        - {$ref: "#/components/schemas/McpCallArgumentsDeltaEvent"}
        - {$ref: "#/components/schemas/McpCallArgumentsDoneEvent"}
        - {$ref: "#/components/schemas/McpCallCompletedEvent"}
        - {$ref: "#/components/schemas/McpCallFailedEvent"}
        - {$ref: "#/components/schemas/CustomToolCallInputDeltaEvent"}
        - {$ref: "#/components/schemas/CustomToolCallInputDoneEvent"}

  - target: $.components.schemas[?match(@.properties.type.const, 'response[.].+') && !@.properties.sequence_number]
    description: The new events are numbered like the rest.
    update:
      required: [sequence_number]
      properties:
        sequence_number: {type: integer, description: The event's place in the stream; resume from it with `starting_after`.}
